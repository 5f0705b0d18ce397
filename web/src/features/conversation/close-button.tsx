import Button from '@mui/material/Button';
import { MessageCircle, MessageCircleOff } from 'lucide-react';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Group } from '@domain/groups/group';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { setClosed } from './api/set-closed';

/** For an organiser, level with the section's heading. */
export function CloseButton({ group }: { group: Group }): ReactNode {
  const { t } = useLanguage();
  const closed = group.conversationClosed;
  const act = closed ? 'reopen' : 'close';
  const change = useAction(async () => {
    await setClosed(group.id, !closed);
    toast.success(t(`conversation.${act}.done`), { id: 'conversation-closed' });
  }, t('conversation.notChanged'));
  return (
    <Button
      size="small"
      aria-label={t(`conversation.${act}.label`)}
      startIcon={closed ? <MessageCircle size={16} /> : <MessageCircleOff size={16} />}
      loading={change.busy}
      onClick={() => change.run()}
      sx={{ position: 'absolute', top: -9, right: -14, color: 'text.secondary' }}
    >
      {t(`conversation.${act}.short`)}
    </Button>
  );
}
