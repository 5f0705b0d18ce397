import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { announcementInput } from '@domain/groups/organiser-input';
import { useMailEnabled } from '@/lib/api/use-mail-enabled';
import { usePostOnce } from '@/lib/api/use-post-once';
import { Form } from '@/ui/form/form';
import { SubmitButton } from '@/ui/form/submit-button';
import { SwitchInput } from '@/ui/form/switch-input';
import { TextInput } from '@/ui/form/text-input';
import { manageWording } from '@/wording/manage';

const wording = manageWording.announce;

export function AnnouncementForm({ groupId }: { groupId: string }): ReactNode {
  const hint = useMailEnabled() ? wording.byMail : wording.byBell;
  const post = usePostOnce(`/groups/${groupId}/announcements`);
  const form = useForm({
    resolver: zodResolver(announcementInput),
    defaultValues: { text: '', includeWaiting: false },
  });

  async function announce(announcement: unknown): Promise<void> {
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
