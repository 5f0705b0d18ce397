import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { contactInput, type ContactMessage } from '@domain/people/contact-input';
import { useLanguage } from '@/locales/use-language';
import { Form } from '@/ui/form/form';
import { SubmitButton } from '@/ui/form/submit-button';
import { TextInput } from '@/ui/form/text-input';
import { useSendMessage } from './api/send-message';

export function ContactForm({ knownEmail }: { knownEmail: string | null }): ReactNode {
  const { t } = useLanguage();
  const post = useSendMessage();
  const form = useForm({
    resolver: zodResolver(contactInput),
    defaultValues: { name: '', email: knownEmail ?? '', message: '' },
  });

  // Not in `send`: react-hook-form wants a reset to come after the submit has ended.
  const { isSubmitSuccessful } = form.formState;
  useEffect(() => {
    if (isSubmitSuccessful) form.reset({ name: '', email: form.getValues('email'), message: '' });
  }, [form, isSubmitSuccessful]);

  async function send(message: ContactMessage): Promise<void> {
    await post(message);
    toast.success(t('contact.sent'));
  }

  return (
    <Form
      form={form}
      actions={<SubmitButton>{t('contact.submit')}</SubmitButton>}
      onSubmit={send}
      onFailure={() => toast.error(t('contact.failed'))}
    >
      <TextInput name="name" label={t('contact.name')} autoComplete="name" />
      <TextInput
        name="email"
        label={t('contact.email')}
        type="email"
        autoComplete="email"
        readOnly={knownEmail !== null}
      />
      <TextInput name="message" label={t('contact.message')} multiline rows={5} />
    </Form>
  );
}
