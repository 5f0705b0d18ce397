import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { isDeleted, isPrivate, type Message } from '@domain/conversation/message';
import { errorCode } from '@/lib/failure';
import { useLanguage } from '@/locales/use-language';
import { usePostMessage } from './api/post-message';
import { MessageBox } from './message-box';

export interface Draft {
  /** The message that it answers, whose author is told. */
  to: Message;
  text: string;
}

interface Props {
  groupId: string;
  uid: string;
  thread: Message;
  draft: Draft;
  barred: string | null;
  /** Null once it is sent or given up. */
  onChange: (draft: Draft | null) => void;
}

export function ReplyBox({ groupId, uid, thread, draft, barred, onChange }: Props): ReactNode {
  const { t } = useLanguage();
  const post = usePostMessage(groupId);
  const { to, text } = draft;
  const body = { text, private: isPrivate(thread) };

  async function send(): Promise<void> {
    await post({ ...body, replyTo: to.id }).catch((error: unknown) => {
      // The reply that it answers has been deleted, but their thread may still be there.
      if (errorCode(error) !== 'not-found' || to.id === thread.id) throw error;
      return post({ ...body, replyTo: thread.id });
    });
    onChange(null);
  }

  const label = t('conversation.reply.label');
  return (
    <MessageBox
      takesFocus
      label={label}
      placeholder={
        isDeleted(to) || to.userId === uid
          ? label
          : t('conversation.reply.to', { name: to.userName })
      }
      isPrivate={body.private}
      sendLabel={t(body.private ? 'conversation.write.sendPrivately' : 'conversation.reply.send')}
      text={text}
      onChange={(typed) => onChange({ to, text: typed })}
      barred={barred}
      onSend={send}
    >
      <Button color="inherit" onClick={() => onChange(null)}>
        {t('layout.cancel')}
      </Button>
    </MessageBox>
  );
}
