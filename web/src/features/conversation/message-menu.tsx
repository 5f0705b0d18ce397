import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { Flag, Reply, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { mayDelete, type Message } from '@domain/conversation/message';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { deleteMessage } from './api/delete-message';
import type { Scene } from './scene';

interface Props {
  scene: Scene;
  message: Message;
  anchor: HTMLElement;
  onReply: () => void;
  onClose: () => void;
}

/** What can be done with one message, and the dialog of whichever is chosen. */
export function MessageMenu({ scene, message, anchor, onReply, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const { group, viewer, barred } = scene;
  const [chosen, setChosen] = useState<'delete' | 'report'>();
  const deleting = useAction(async () => {
    await deleteMessage(group.id, message.id);
    onClose();
    toast.success(t('conversation.delete.done'));
  }, t('conversation.delete.failed'));

  if (chosen === 'report') return scene.report(message, onClose);
  if (chosen === 'delete') {
    return (
      <ConfirmDialog
        open
        title={t('conversation.delete.title')}
        text={t(`conversation.delete.${message.replyCount > 0 ? 'withReplies' : 'text'}`)}
        confirmLabel={t('conversation.delete.confirm')}
        busy={deleting.busy}
        onConfirm={() => deleting.run()}
        onClose={onClose}
      />
    );
  }

  function reply(): void {
    onClose();
    onReply();
  }

  return (
    <Menu
      open
      anchorEl={anchor}
      anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
      transformOrigin={{ vertical: 'top', horizontal: 'right' }}
      onClose={onClose}
      slotProps={{ list: { 'aria-label': t('conversation.options', { name: message.userName }) } }}
    >
      {!barred && (
        <MenuItem onClick={reply}>
          <Reply size={18} />
          {t('conversation.reply.open')}
        </MenuItem>
      )}
      {message.userId !== viewer.uid && (
        <MenuItem onClick={() => setChosen('report')}>
          <Flag size={18} />
          {t('conversation.report')}
        </MenuItem>
      )}
      {mayDelete(viewer, group, message) && (
        <MenuItem onClick={() => setChosen('delete')} sx={{ color: 'error.main' }}>
          <Trash2 size={18} />
          {t('conversation.delete.open')}
        </MenuItem>
      )}
    </Menu>
  );
}
