import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { reportInput } from '@domain/people/contact-input';
import { useLanguage } from '@/locales/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { TextInput } from '@/ui/form/text-input';
import { useReport } from './api/report';

interface Props {
  groupId: string;
  /** Given to report one message rather than its group. */
  messageId?: string;
  onClose: () => void;
}

export function ReportDialog({ groupId, messageId, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const post = useReport(groupId, messageId);
  const form = useForm({ resolver: zodResolver(reportInput), defaultValues: { reason: '' } });

  async function report(body: { reason: string }): Promise<void> {
    await post(body);
    toast.success(t('report.sent'));
  }

  return (
    <FormDialog
      title={t(messageId ? 'report.message.title' : 'report.open')}
      text={t(messageId ? 'report.message.text' : 'report.text')}
      submitLabel={t('report.submit')}
      form={form}
      onSubmit={report}
      onClose={onClose}
    >
      <TextInput name="reason" label={t('report.reason')} multiline rows={4} />
    </FormDialog>
  );
}
