import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import type * as z from 'zod';
import { takesRequests } from '@domain/groups/admission';
import type { Group } from '@domain/groups/group';
import { announcementInput } from '@domain/groups/organiser-input';
import { useMailEnabled } from '@/entities/site/api/get-features';
import { useLanguage } from '@/locales/use-language';
import { Form } from '@/ui/form/form';
import { SubmitButton } from '@/ui/form/submit-button';
import { SwitchInput } from '@/ui/form/switch-input';
import { TextInput } from '@/ui/form/text-input';
import { useCreateAnnouncement } from './api/create-announcement';

export function AnnouncementForm({ group }: { group: Group }): ReactNode {
  const { t } = useLanguage();
  const hint = useMailEnabled() ? t('manage.announce.byMail') : t('manage.announce.byBell');
  const post = useCreateAnnouncement(group.id);
  const form = useForm({
    resolver: zodResolver(announcementInput),
    defaultValues: { text: '', includeWaiting: false },
  });

  async function announce(announcement: z.output<typeof announcementInput>): Promise<void> {
    await post(announcement);
    toast.success(t('manage.announce.done'));
    form.reset();
  }

  return (
    <Form
      form={form}
      onSubmit={announce}
      actions={<SubmitButton>{t('manage.announce.submit')}</SubmitButton>}
    >
      <TextInput name="text" label={t('manage.announce.text')} hint={hint} multiline minRows={3} />
      <SwitchInput
        name="includeWaiting"
        label={t(`manage.announce.${takesRequests(group) ? 'includeAsking' : 'includeWaiting'}`)}
      />
    </Form>
  );
}
