import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { reportInput } from '@domain/people/contact-input';
import { FormDialog } from '@/ui/form/form-dialog';
import { TextInput } from '@/ui/form/text-input';
import { reportWording as wording } from '@/wording/report';
import { useReportGroup } from './api/report-group';

export function ReportDialog({
  groupId,
  onClose,
}: {
  groupId: string;
  onClose: () => void;
}): ReactNode {
  const post = useReportGroup(groupId);
  const form = useForm({ resolver: zodResolver(reportInput), defaultValues: { reason: '' } });

  async function report(body: { reason: string }): Promise<void> {
    await post(body);
    toast.success(wording.sent);
  }

  return (
    <FormDialog
      title={wording.open}
      text={wording.text}
      submitLabel={wording.submit}
      form={form}
      onSubmit={report}
      onClose={onClose}
    >
      <TextInput name="reason" label={wording.reason} multiline rows={4} />
    </FormDialog>
  );
}
