import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { Lock, Reply } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isDeleted, isPrivate, type Message } from '@domain/conversation/message';
import { useLanguage } from '@/locales/use-language';
import { HUES, tint } from '@/theme/tokens';
import { focusFallback } from '@/ui/keep-focus';
import { MessageView } from './message-view';
import { Replies } from './replies';
import { ReplyBox, type Draft } from './reply-box';
import type { Scene } from './scene';
import type { Row } from './steady-list';

const COLUMN = { display: 'grid', gridTemplateColumns: '100%', gap: 2 };

function PrivateMark({ own }: { own: boolean }): ReactNode {
  const { t } = useLanguage();
  return (
    <Typography
      variant="caption"
      component="p"
      sx={{ display: 'flex', alignItems: 'center', gap: 1, px: 2, py: 1 }}
      style={{ color: tint(HUES.pending, 'ink'), background: tint(HUES.pending, 'wash') }}
    >
      <Lock size={14} />
      <span>
        <b>{t('conversation.private.label')}</b> ·{' '}
        {t(`conversation.private.${own ? 'own' : 'other'}`)}
      </span>
    </Typography>
  );
}

/** A first message, its replies, and the way to add one. */
export function Thread({ scene, row }: { scene: Scene; row: Row }): ReactNode {
  const { t } = useLanguage();
  const { message, gone } = row;
  const [draft, setDraft] = useState<Draft | null>(null);
  const barred = gone ? t('refusals.noMessage') : scene.barred;
  const isWriting = draft !== null && (!barred || draft.text !== '');
  const hasReplies = !gone && message.replyCount > 0;
  if (gone && !isWriting) return null;

  const replyTo = (to: Message) => setDraft({ to, text: draft?.text ?? '' });
  return (
    <Paper
      component="li"
      tabIndex={-1}
      {...focusFallback}
      sx={{ display: 'block', overflow: 'clip' }}
    >
      {isPrivate(message) && <PrivateMark own={message.privateTo === scene.viewer.uid} />}
      <Box sx={{ ...COLUMN, p: 2 }}>
        {gone || isDeleted(message) ? (
          <Typography color="textSecondary" sx={{ fontStyle: 'italic' }}>
            {t('conversation.deleted')}
          </Typography>
        ) : (
          <MessageView scene={scene} message={message} onReply={replyTo} />
        )}
        <Box sx={{ ...COLUMN, pl: { xs: 2, sm: 6 }, ':empty': { display: 'none' } }}>
          {hasReplies && <Replies scene={scene} thread={message} onReply={replyTo} />}
          {isWriting && (
            <ReplyBox
              key={draft.to.id}
              groupId={scene.group.id}
              uid={scene.viewer.uid}
              thread={message}
              draft={draft}
              barred={barred}
              onChange={setDraft}
            />
          )}
          {!isWriting && !barred && (
            <Button
              size="small"
              startIcon={<Reply size={16} />}
              onClick={() => replyTo(message)}
              sx={{ justifySelf: 'start', ml: -1.25, mt: -1.5, mb: -1.25 }}
            >
              {t(`conversation.reply.${isPrivate(message) ? 'openPrivately' : 'open'}`)}
            </Button>
          )}
        </Box>
      </Box>
    </Paper>
  );
}
