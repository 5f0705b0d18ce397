import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { deleted } from '@/lib/api/replies';
import { useApi } from '@/lib/api/use-api';
import { toastFailure } from '@/lib/toast-failure';
import { useAction } from '@/lib/use-action';
import { organiseWording } from '@/wording/organise';

const wording = organiseWording.delete;

interface Props {
  /** The dialog is open while there is one. */
  groupId: string | null;
  onClose: () => void;
}

export function DeleteGroupDialog({ groupId, onClose }: Props): ReactNode {
  const api = useApi();
  const remove = useAction(async () => {
    if (groupId === null) return;
    try {
      const { deletedCount } = deleted.parse(await api('DELETE', `/groups/${groupId}`));
      if (deletedCount > 0) toast.success(wording.done);
      else toast.error(wording.gone);
      onClose();
    } catch (error) {
      toastFailure(wording.failed, error);
    }
  });

  return (
    <ConfirmDialog
      open={groupId !== null}
      title={wording.title}
      text={wording.text}
      confirmLabel={wording.confirm}
      busy={remove.busy}
      onConfirm={remove.run}
      onClose={onClose}
    />
  );
}
