import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Group } from '@domain/groups/group';
import { MeetingName } from '@/entities/group/meeting-name';
import { useLater } from '@/entities/series/api/get-later-meetings';
import { LaterMeetings } from '@/entities/series/later-meetings';
import { ScopeChoice, type Scope } from '@/entities/series/scope-choice';
import { useAction } from '@/lib/use-action';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { organiseWording } from '@/wording/organise';
import { deleteGroup } from './api/delete-group';

const wording = organiseWording.delete;

interface Props {
  group: Group;
  onClose: () => void;
}

export function DeleteGroupDialog({ group, onClose }: Props): ReactNode {
  const [scope, setScope] = useState<Scope>('one');
  const later = useLater(group.id, 'delete', scope === 'later');
  const remove = useAction(async () => {
    const { deletedCount } = await deleteGroup(group.id, scope);
    if (deletedCount > 0) toast.success(wording.done);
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
      disabled={scope === 'later' && !later.data}
      onConfirm={remove.run}
      onClose={onClose}
    >
      <MeetingName group={group} />
      {group.seriesId && <ScopeChoice label={wording.scope} value={scope} onChange={setScope} />}
      {scope === 'later' && <LaterMeetings change="delete" later={later} />}
    </ConfirmDialog>
  );
}
