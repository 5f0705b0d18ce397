import { useEffect, useMemo, useState, type SubmitEvent } from 'react';
import { useLocation } from 'react-router';
import * as z from 'zod/mini';
import { answerSchema, type Answer } from '@domain/bookings/answers';
import type { Question } from '@domain/groups/questions';
import { mailFormSchema, typedSchema, type MailFormState } from '@domain/pages/mail-form';
import { Refusal } from '@domain/refusal';
import { byQuestionId, overlaid, withWording } from '@/entities/booking/typed-answers';
import { describeFailure } from '@/lib/failure';
import { useFirstView } from '@/lib/first-view';
import { keepDraft, keptDraft } from '@/lib/session';
import { useAction } from '@/lib/use-action';
import { useHydrated } from '@/lib/use-hydrated';
import { useLanguage } from '@/locales/use-language';

export type Ask = (
  typed: MailFormState['typed'],
) => Promise<{ email: string; heldUntil?: string | null }>;

interface MailForm extends MailFormState {
  answers: Answer[];
  onAnswer: (answer: Answer) => void;
  busy: boolean;
  /** Forgets the request, which stands, so that another can be made. */
  startAfresh: () => void;
  onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
}

const BLANK: MailFormState = { typed: typedSchema.parse({}) };

/** With the wording that was answered, which may be another by the time of a reload. */
const draftSchema = z.extend(mailFormSchema, { answers: z.catch(z.array(answerSchema), []) });

/** Goes on from wherever the server left the form, and sends it without leaving the page. */
export function useMailForm(ask: Ask, questions: readonly Question[]): MailForm {
  const { say } = useLanguage();
  const [own, setState] = useState(useFirstView()?.mailForm);
  const [ownAnswers, setAnswers] = useState(own && withWording(questions, own.typed.answers));

  // A phone may reload the page after a visit to the mail app.
  const draft = `mail ${useLocation().pathname}`;
  const hydrated = useHydrated();
  const kept = useMemo(
    () => (hydrated ? draftSchema.safeParse(keptDraft(draft)).data : undefined),
    [hydrated, draft],
  );
  const answers = useMemo(() => ownAnswers ?? kept?.answers ?? [], [ownAnswers, kept]);
  useEffect(() => {
    if (own) keepDraft(draft, { ...own, answers, failure: undefined });
  }, [draft, own, answers]);
  const state = own ?? kept ?? BLANK;

  const { run, busy } = useAction(
    async (form: HTMLFormElement) => {
      const posted = typedSchema.parse(Object.fromEntries(new FormData(form)));
      const typed = {
        ...posted,
        answers: byQuestionId(questions, answers),
        key: posted.key || crypto.randomUUID(),
      };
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
      setState((before = BLANK) => ({
        ...before,
        failure: { text: say(describeFailure(error)), fields },
      }));
    },
  );

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    run(event.currentTarget);
  }
  function startAfresh(): void {
    setState(BLANK);
    setAnswers([]);
  }
  const onAnswer = (answer: Answer) => setAnswers((others = answers) => overlaid(others, [answer]));
  return { ...state, answers, onAnswer, busy, onSubmit, startAfresh };
}
