import { lazy, useState, type ReactNode } from 'react';
import type { Standing } from '@/features/bookings/booking-state';
import { Conversation } from '@/features/conversation/conversation';
import { LazyPart, lazySection } from '@/ui/lazy-part';

const ReportDialog = lazy(async () => ({
  default: (await import('@/features/report/report-dialog')).ReportDialog,
}));

const VerifyToWrite = lazySection(async () => (await import('./group-verify')).VerifyToWrite);

interface Props {
  standing: Standing | undefined;
  now: Date;
}

export function GroupConversation({ standing, now }: Props): ReactNode {
  // While the standing is read anew, the last one keeps what has been typed on the page.
  const [known, setKnown] = useState(standing);
  if (standing && standing !== known) setKnown(standing);
  if (!known?.uid) return null;

  const { group, uid, role, booking, verified, removed } = known;
  return (
    <Conversation
      group={group}
      viewer={{ uid, role, booking, verified, removedFromSeries: removed }}
      now={now}
      verify={
        <LazyPart>
          <VerifyToWrite />
        </LazyPart>
      }
      report={(message, onClose) => (
        <LazyPart onFailure={onClose}>
          <ReportDialog
            reported={{ kind: 'message', groupId: group.id, message }}
            onClose={onClose}
          />
        </LazyPart>
      )}
    />
  );
}
