import { useState, type SubmitEvent } from 'react';
import { typedSchema, type MailFormState } from '@domain/pages/mail-form';
import { Refusal } from '@domain/refusal';
import { describeFailure } from '@/lib/failure';
import { useFirstView } from '@/lib/first-view';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';

export type Ask = (
  typed: MailFormState['typed'],
) => Promise<{ email: string; heldUntil?: string | null }>;

interface MailForm extends MailFormState {
  busy: boolean;
  onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
}

/** Goes on from wherever the server left the form, and sends it without leaving the page. */
export function useMailForm(ask: Ask): MailForm {
  const { say } = useLanguage();
  const [state, setState] = useState<MailFormState>(
    useFirstView()?.mailForm ?? { typed: typedSchema.parse({}) },
  );

  const { run, busy } = useAction(
    async (form: HTMLFormElement) => {
      const posted = typedSchema.parse(Object.fromEntries(new FormData(form)));
      const typed = { ...posted, key: posted.key || crypto.randomUUID() };
      // Before the reply, which may be lost: the next try must have the same key.
      setState({ typed, sent: state.sent });
      const { email, heldUntil } = await ask(typed);
      const again = state.sent !== undefined;
      setState({
        typed,
        sent: { email, heldUntil: heldUntil ? new Date(heldUntil) : null, again },
      });
    },
    (error) => {
      const fields = Object.keys((error instanceof Refusal && error.fields) || {});
      setState((before) => ({ ...before, failure: { text: say(describeFailure(error)), fields } }));
    },
  );

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    run(event.currentTarget);
  }
  return { ...state, busy, onSubmit };
}
