import { zodResolver } from '@hookform/resolvers/zod';
import Card from '@mui/material/Card';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { clubAnnouncementInput } from '@domain/clubs/club-input';
import { ClubAnnouncements } from '@/entities/club/club-announcements';
import { useMailEnabled } from '@/entities/site/api/get-features';
import { useLanguage } from '@/locales/use-language';
import { Form } from '@/ui/form/form';
import { SubmitButton } from '@/ui/form/submit-button';
import { TextInput } from '@/ui/form/text-input';
import { useWriteToClub } from './api/write-to-club';

export function WritePanel({ clubId }: { clubId: string }): ReactNode {
  const { t } = useLanguage();
  const hint = useMailEnabled() ? t('clubManage.write.byMail') : t('clubManage.write.byBell');
  const post = useWriteToClub(clubId);
  const form = useForm({
    resolver: zodResolver(clubAnnouncementInput),
    defaultValues: { text: '' },
  });

  async function write(message: { text: string }): Promise<void> {
    await post(message);
    toast.success(t('clubManage.write.done'));
    form.reset();
  }

  return (
    <Stack spacing={2}>
      <Card sx={{ p: { xs: 2, sm: 2.5 } }}>
        <Form
          form={form}
          onSubmit={write}
          actions={<SubmitButton>{t('clubManage.write.submit')}</SubmitButton>}
        >
          <TextInput
            name="text"
            label={t('clubManage.write.text')}
            hint={hint}
            multiline
            minRows={4}
          />
        </Form>
      </Card>
      <ClubAnnouncements clubId={clubId} mayDelete />
    </Stack>
  );
}
