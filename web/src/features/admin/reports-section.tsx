import type { ReactNode } from 'react';
import { CASE_STATES, type CaseState } from '@domain/moderation/case';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { PagedList } from '@/ui/paged-list';
import { TabPanels } from '@/ui/tab-panels';
import { useCases } from './api/get-cases';
import { CardsSkeleton, Column, WorkList } from './card-parts';
import { CaseCard } from './case-card';

const PICTURES = { open: 'bell', hidden: 'search', closed: 'groups' } as const;

function Cases({ state }: { state: CaseState }): ReactNode {
  const { t } = useLanguage();
  return (
    <WorkList>
      <PagedList
        name={state}
        list={useCases(state)}
        loading={<CardsSkeleton height={360} />}
        failureTitle={t('admin.reports.failed')}
        empty={
          <EmptyState
            picture={PICTURES[state]}
            title={t(`admin.reports.empty.${state}.title`)}
            text={t(`admin.reports.empty.${state}.text`)}
          />
        }
      >
        {(cases) => (
          <Column>
            {cases.map((one) => (
              <CaseCard key={one._id} reported={one} />
            ))}
          </Column>
        )}
      </PagedList>
    </WorkList>
  );
}

export function ReportsSection(): ReactNode {
  const { t } = useLanguage();
  const panels = CASE_STATES.map((state) => ({
    name: state,
    label: t(`admin.reports.states.${state}`),
    content: <Cases state={state} />,
  }));
  return <TabPanels label={t('admin.reports.page')} panels={panels} />;
}
