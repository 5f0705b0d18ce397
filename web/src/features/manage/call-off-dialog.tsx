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
import { FormDialog } from '@/ui/form/form-dialog';
import { TextInput } from '@/ui/form/text-input';
import { manageWording } from '@/wording/manage';
import { callOffGroup } from './api/call-off-group';

const wording = manageWording.callOff;

export function CallOffDialog({
  group,
  onClose,
}: {
  group: Group;
  onClose: () => void;
}): ReactNode {
  const [scope, setScope] = useState<Scope>('one');
  const later = useLater(group.id, 'call-off', scope === 'later');
  const form = useForm({ resolver: zodResolver(callOffInput), defaultValues: { reason: '' } });

  async function callOff(body: { reason: string }): Promise<void> {
    const { modifiedCount } = await callOffGroup(group.id, scope, body);
    toast.success(wording.done(modifiedCount));
  }

  return (
    <FormDialog
      title={wording.question}
      text={wording.text}
      submitLabel={wording.submit}
      destructive
      disabled={scope === 'later' && !later.data}
      form={form}
      onSubmit={callOff}
      onClose={onClose}
    >
      <MeetingName group={group} />
      <TextInput
        name="reason"
        label={wording.reason}
        hint={wording.reasonHint}
        autoComplete="off"
      />
      {group.seriesId && <ScopeChoice label={wording.scope} value={scope} onChange={setScope} />}
      {scope === 'later' && <LaterMeetings change="call-off" later={later} />}
    </FormDialog>
  );
}
