import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import { useMemo, type ReactNode } from 'react';
import type { Message } from '@domain/conversation/message';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE } from '@/theme/tokens';
import { RetryNotice } from '@/ui/retry-notice';
import { MORE_AT_ONCE, REPLIES_AT_FIRST, watchReplies } from './api/watch-messages';
import { MessageView } from './message-view';
import type { Scene } from './scene';
import { useSteadyList } from './use-steady-list';

const REPLY_HEIGHT = 56;

const LIST = {
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: 2,
  m: 0,
  p: 0,
  // A phone has no room to indent them, so a line ties them to their thread.
  pl: { xs: 1.5, sm: 0 },
  borderLeft: { xs: HAIRLINE, sm: 0 },
};

interface Props {
  scene: Scene;
  thread: Message;
  onReply: (to: Message) => void;
}

/** The latest replies of a thread that has some, oldest first. */
export function Replies({ scene, thread, onReply }: Props): ReactNode {
  const { t } = useLanguage();
  const groupId = scene.group.id;
  const { id, privateTo, replyCount } = thread;
  const { data, error, retry } = useSteadyList(
    useMemo(() => watchReplies(groupId, { id, privateTo }), [groupId, id, privateTo]),
    REPLIES_AT_FIRST,
  );
  if (error) return <RetryNotice text={t('conversation.repliesFailed')} onRetry={retry} />;
  if (!data) {
    const height = Math.min(replyCount, REPLIES_AT_FIRST) * REPLY_HEIGHT;
    return <Skeleton variant="rounded" height={height} />;
  }

  const replies = data.items
    .flatMap(({ message, gone }) => (gone ? [] : message))
    .sort((one, other) => one.createdAt.getTime() - other.createdAt.getTime());
  const earlier = Math.min(replyCount - replies.length, MORE_AT_ONCE);
  return (
    <>
      {data.showMore && earlier > 0 && (
        <Button
          size="small"
          loading={data.loadingMore}
          onClick={data.showMore}
          sx={{ justifySelf: 'start', ml: -1.75, my: -1 }}
        >
          {t('conversation.earlier', { count: earlier })}
        </Button>
      )}
      <Box component="ul" sx={LIST}>
        {replies.map((message) => (
          <Box component="li" key={message.id} sx={{ display: 'block' }}>
            <MessageView scene={scene} message={message} onReply={onReply} />
          </Box>
        ))}
      </Box>
    </>
  );
}
