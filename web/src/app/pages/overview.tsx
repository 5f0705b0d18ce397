import type { ReactNode } from 'react';
import { NextTicket } from '@/features/bookings/next-ticket';
import { ComingUp } from '@/features/browse/coming-up';
import { AddToCalendar } from '@/features/calendar/add-to-calendar';
import { OverviewCounts } from '@/features/overview/overview-counts';
import { RowQuestion } from '@/features/still-coming/row-question';
import { useSignedInMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';

export function Component(): ReactNode {
  const { t } = useLanguage();
  const { uid, displayName } = useSignedInMember();
  return (
    <>
      <PageTitle page={t('overview.page')} />
      <PageHeading
        title={t('overview.welcome', { name: displayName ?? t('layout.unnamedUser') })}
        intro={t('overview.intro')}
      />
      <NextTicket uid={uid} Question={RowQuestion} Calendar={AddToCalendar} />
      <OverviewCounts uid={uid} />
      <ComingUp />
    </>
  );
}
