import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import { MailCheck, MessageCircleOff } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { barToWriting, mayRead } from '@domain/conversation/message';
import { can } from '@domain/permissions';
import { useLanguage } from '@/locales/use-language';
import { Picture } from '@/ui/art/picture';
import { RetryNotice } from '@/ui/retry-notice';
import { visuallyHidden } from '@/ui/visually-hidden';
import { THREADS_AT_FIRST, watchThreads } from './api/watch-messages';
import { CloseButton } from './close-button';
import { ConversationNote } from './conversation-note';
import { NewThread } from './new-thread';
import type { Scene } from './scene';
import { Thread } from './thread';
import { useArrival } from './use-arrival';
import { useSteadyList } from './use-steady-list';

const THREADS = {
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: 1.5,
  m: 0,
  mt: 1,
  p: 0,
  ':empty': { display: 'none' },
};

interface Props extends Pick<Scene, 'group' | 'viewer' | 'now' | 'report'> {
  /** The way to verify an address. */
  verify: ReactNode;
}

function useThreads(groupId: string, uid: string, moderates: boolean) {
  const first = useMemo(() => watchThreads(groupId, uid, moderates), [groupId, uid, moderates]);
  return useSteadyList(first, THREADS_AT_FIRST);
}

/** A group's conversation, for someone signed in who can see the group. */
export function Conversation({ verify, ...given }: Props): ReactNode {
  const { t } = useLanguage();
  const { group, viewer } = given;
  const moderates = can(viewer, 'moderate', group);
  const { data, error, retry } = useThreads(group.id, viewer.uid, moderates);
  const { arrived, onShown } = useArrival(data?.items, viewer.uid);

  const bar = barToWriting(viewer, group);
  const scene = { ...given, barred: bar && t(`refusals.cannotWrite.${bar}`), onShown };
  // Rows outlast their listener, and so could outlast the right to read them.
  const rows = data?.items.filter(({ message }) => mayRead(viewer, group, message));
  const isEmpty = rows?.every(({ gone }) => gone) && !data?.showMore;
  const closed = <MessageCircleOff size={20} />;

  return (
    <>
      {moderates && <CloseButton group={group} />}
      {moderates && group.conversationClosed && (
        <ConversationNote picture={closed}>{t('conversation.closedByYou')}</ConversationNote>
      )}
      <NewThread
        scene={scene}
        instead={
          <ConversationNote
            picture={bar === 'unverified' ? <MailCheck size={20} /> : closed}
            action={bar === 'unverified' && verify}
          >
            {scene.barred}
          </ConversationNote>
        }
      />
      {error && <RetryNotice text={t('conversation.failed')} onRetry={retry} />}
      {!data && !error && <Skeleton variant="rounded" height={88} />}
      <Box component="ul" sx={THREADS}>
        {rows?.map((row) => (
          <Thread key={row.message.id} scene={scene} row={row} />
        ))}
      </Box>
      {isEmpty && !group.conversationClosed && (
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 2.5, p: 2 }}>
          <Picture name="welcome" size={56} />
          <div>
            <Typography sx={{ fontWeight: 600 }}>{t('conversation.empty.title')}</Typography>
            <Typography variant="body2" color="textSecondary">
              {!bar && t(`conversation.empty.${moderates ? 'organiser' : 'member'}`)}
            </Typography>
          </div>
        </Box>
      )}
      {data?.showMore && (
        <Button variant="outlined" loading={data.loadingMore} onClick={data.showMore}>
          {t('conversation.more')}
        </Button>
      )}
      <Box aria-live="polite" sx={visuallyHidden}>
        {arrived && (
          <span key={arrived.id}>
            {t(`conversation.arrived.${arrived.replyTo ? 'reply' : 'first'}`, {
              name: arrived.userName,
            })}
          </span>
        )}
      </Box>
    </>
  );
}
