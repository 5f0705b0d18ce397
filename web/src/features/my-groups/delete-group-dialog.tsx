import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Group } from '@domain/groups/group';
import { MeetingName } from '@/entities/group/meeting-name';
import { useLater } from '@/entities/series/api/get-later-meetings';
import { LaterMeetings } from '@/entities/series/later-meetings';
import { ScopeChoice, type Scope } from '@/entities/series/scope-choice';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Note } from '@/ui/section';
import { deleteGroup } from './api/delete-group';

interface Props {
  group: Group;
  onClose: () => void;
}

export function DeleteGroupDialog({ group, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const [scope, setScope] = useState<Scope>('one');
  const later = useLater(group.id, 'delete', scope === 'later');
  const remove = useAction(async () => {
    const { deletedCount } = await deleteGroup(group.id, scope);
    if (deletedCount > 0) toast.success(t('organise.delete.done'));
    else toast.error(t('organise.delete.gone'));
    onClose();
  }, t('organise.delete.failed'));

  return (
    <ConfirmDialog
      open
      title={t('organise.delete.title')}
      text={t('organise.delete.text')}
      confirmLabel={t('organise.delete.confirm')}
      busy={remove.busy}
      disabled={scope === 'later' && !later.data}
      onConfirm={remove.run}
      onClose={onClose}
    >
      <MeetingName group={group} />
      {scope === 'one' && group.requestCount > 0 && !group.calledOff && (
        <Note>{t('organise.delete.requests', { count: group.requestCount })}</Note>
      )}
      {group.seriesId && (
        <ScopeChoice label={t('organise.delete.scope')} value={scope} onChange={setScope} />
      )}
      {scope === 'later' && <LaterMeetings group={group} change="delete" later={later} />}
    </ConfirmDialog>
  );
}
