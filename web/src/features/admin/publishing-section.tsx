import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useAction } from '@/lib/use-action';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { PagedList } from '@/ui/paged-list';
import { Note } from '@/ui/section';
import { Titled } from '@/ui/titled';
import { approve } from './api/approve';
import { useApprovals, type Approval } from './api/get-approvals';
import { CardsSkeleton, Column, Line, WorkList } from './card-parts';
import { ContentCard } from './content-card';
import { HideButtons } from './hide-buttons';
import { PublishersSetting } from './publishers-setting';
import { timeAgo } from './time-ago';

interface CardProps {
  waiting: Approval;
  onApproved: () => void;
}

function ApprovalCard({ waiting, onApproved }: CardProps): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const ago = timeAgo(waiting.createdAt, useNow(), language);
  const approving = useAction(async () => {
    await approve(waiting.userId);
    onApproved();
    toast.success(t('admin.approvals.done'));
  }, t('admin.approvals.approveFailed'));

  return (
    <ContentCard
      subject={waiting}
      heading="h3"
      marks={<Note>{t('admin.approvals.since', { ago })}</Note>}
    >
      <Line>
        <Button
          variant="contained"
          startIcon={<Check size={18} />}
          loading={approving.busy}
          onClick={() => approving.run()}
        >
          {t('admin.approvals.approve')}
        </Button>
        <HideButtons subject={waiting} />
      </Line>
    </ContentCard>
  );
}

function Approvals(): ReactNode {
  const { t } = useLanguage();
  const { data, ...state } = useApprovals();
  // The server lists their groups until a job has published them.
  const [approved, setApproved] = useState<string[]>([]);
  const items = data?.items.filter(({ userId }) => !approved.includes(userId)) ?? [];

  return (
    <WorkList>
      <PagedList
        list={{ ...state, data: data && { ...data, items } }}
        loading={<CardsSkeleton height={260} />}
        failureTitle={t('admin.approvals.failed')}
        empty={
          <EmptyState
            picture="groups"
            heading="h3"
            title={t('admin.approvals.empty')}
            text={t('admin.approvals.emptyText')}
          />
        }
      >
        {(queue) => (
          <Column>
            <Note>{t('admin.approvals.effect')}</Note>
            {queue.map((waiting) => (
              <ApprovalCard
                key={waiting._id}
                waiting={waiting}
                onApproved={() => setApproved((earlier) => [...earlier, waiting.userId])}
              />
            ))}
          </Column>
        )}
      </PagedList>
    </WorkList>
  );
}

export function PublishingSection(): ReactNode {
  const { t } = useLanguage();
  return (
    <Stack spacing={4}>
      <PublishersSetting />
      <Titled title={t('admin.approvals.title')}>
        <Approvals />
      </Titled>
    </Stack>
  );
}
