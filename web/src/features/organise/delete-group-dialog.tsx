import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { formatDate } from '@domain/format-time';
import type { Group } from '@domain/group';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { ScopeChoice, scoped, type Scope } from '@/components/form/scope-choice';
import { deleted } from '@/lib/api/replies';
import { useApi } from '@/lib/api/use-api';
import { useAction } from '@/lib/use-action';
import { organiseWording } from '@/wording/organise';

const wording = organiseWording.delete;

interface Props {
  group: Group;
  onClose: () => void;
}

export function DeleteGroupDialog({ group, onClose }: Props): ReactNode {
  const api = useApi();
  const [scope, setScope] = useState<Scope>('one');
  const remove = useAction(async () => {
    const reply = await api('DELETE', scoped(`/groups/${group.id}`, scope));
    if (deleted.parse(reply).deletedCount > 0) toast.success(wording.done);
    else toast.error(wording.gone);
    onClose();
  }, wording.failed);

  return (
    <ConfirmDialog
      open
      title={wording.title}
      text={wording.text}
      confirmLabel={wording.confirm}
      busy={remove.busy}
      onConfirm={remove.run}
      onClose={onClose}
    >
      {group.seriesId && (
        <ScopeChoice
          label={`${wording.scope} ${formatDate(group.startsAt, group.timeZone)}`}
          value={scope}
          onChange={setScope}
        />
      )}
    </ConfirmDialog>
  );
}
