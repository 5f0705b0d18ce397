import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import type * as z from 'zod';
import { announcementInput } from '@domain/groups/organiser-input';
import { useMailEnabled } from '@/entities/site/api/get-features';
import { Form } from '@/ui/form/form';
import { SubmitButton } from '@/ui/form/submit-button';
import { SwitchInput } from '@/ui/form/switch-input';
import { TextInput } from '@/ui/form/text-input';
import { manageWording } from '@/wording/manage';
import { useCreateAnnouncement } from './api/create-announcement';

const wording = manageWording.announce;

export function AnnouncementForm({ groupId }: { groupId: string }): ReactNode {
  const hint = useMailEnabled() ? wording.byMail : wording.byBell;
  const post = useCreateAnnouncement(groupId);
  const form = useForm({
    resolver: zodResolver(announcementInput),
    defaultValues: { text: '', includeWaiting: false },
  });

  async function announce(announcement: z.output<typeof announcementInput>): Promise<void> {
    await post(announcement);
    toast.success(wording.done);
    form.reset();
  }

  return (
    <Form form={form} onSubmit={announce} actions={<SubmitButton>{wording.submit}</SubmitButton>}>
      <TextInput name="text" label={wording.text} hint={hint} multiline minRows={3} />
      <SwitchInput name="includeWaiting" label={wording.includeWaiting} />
    </Form>
  );
}
