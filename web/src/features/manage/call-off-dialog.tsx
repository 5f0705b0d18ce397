import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import type { Group } from '@domain/groups/group';
import { callOffInput } from '@domain/groups/organiser-input';
import { MeetingName } from '@/entities/group/meeting-name';
import { useLater } from '@/entities/series/api/get-later-meetings';
import { LaterMeetings } from '@/entities/series/later-meetings';
import { ScopeChoice, type Scope } from '@/entities/series/scope-choice';
import { useLanguage } from '@/locales/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { TextInput } from '@/ui/form/text-input';
import { callOffGroup } from './api/call-off-group';

export function CallOffDialog({
  group,
  onClose,
}: {
  group: Group;
  onClose: () => void;
}): ReactNode {
  const { t } = useLanguage();
  const [scope, setScope] = useState<Scope>('one');
  const later = useLater(group.id, 'call-off', scope === 'later');
  const form = useForm({ resolver: zodResolver(callOffInput), defaultValues: { reason: '' } });

  async function callOff(body: { reason: string }): Promise<void> {
    const { modifiedCount } = await callOffGroup(group.id, scope, body);
    toast.success(t('manage.callOff.done', { count: modifiedCount }));
  }

  return (
    <FormDialog
      title={t('manage.callOff.question')}
      text={t(group.requestCount > 0 ? 'manage.callOff.textWithRequests' : 'manage.callOff.text')}
      submitLabel={t('manage.callOff.submit')}
      destructive
      disabled={scope === 'later' && !later.data}
      form={form}
      onSubmit={callOff}
      onClose={onClose}
    >
      <MeetingName group={group} />
      <TextInput
        name="reason"
        label={t('manage.callOff.reason')}
        hint={t('manage.callOff.reasonHint')}
        autoComplete="off"
      />
      {group.seriesId && (
        <ScopeChoice label={t('manage.callOff.scope')} value={scope} onChange={setScope} />
      )}
      {scope === 'later' && <LaterMeetings group={group} change="call-off" later={later} />}
    </FormDialog>
  );
}
