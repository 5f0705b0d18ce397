import type { Question } from '../groups/questions';
import { phrase, type Phrase } from '../language/phrase';
import { LIMITS } from '../limits';
import { invalidFields, type FieldErrors } from '../refusal';
import type { Answer, GivenAnswers } from './answers';

/** The text to store, which is empty for no answer, or else what is wrong with it. */
function read({ label, kind, options, required }: Question, text: string): string | Phrase {
  if (text === '') return required ? phrase('input.answers.required', { label }) : '';
  if (kind === 'text') return text;
  return (
    options.find((option) => option.toLowerCase() === text.toLowerCase()) ??
    phrase('input.answers.notAnOption', { label, options: options.join(', ') })
  );
}

/**
 * `kept` with these answers in it, of which an empty one takes an answer back. A question that is
 * left out counts as `unanswered`, or stays `as-it-was`. Throws a Refusal that names each fault.
 */
export function takeAnswers(
  questions: readonly Question[],
  given: GivenAnswers,
  kept: readonly Answer[],
  leftOut: 'unanswered' | 'as-it-was',
): Answer[] {
  const texts = new Map(Object.entries(given));
  const errors: FieldErrors = {};
  let answers = [...kept];
  for (const question of questions) {
    const { id, label } = question;
    if (leftOut === 'as-it-was' && !texts.has(id)) continue;
    const text = read(question, texts.get(id) ?? '');
    texts.delete(id);
    if (typeof text !== 'string') errors[`answers.${id}`] = text;
    else if (!answers.some((one) => one.label === label && one.text === text)) {
      answers = answers.filter((one) => one.label !== label);
      if (text !== '') answers.push({ label, text });
    }
  }
  // It was typed under a question that has gone since, and must not vanish unnoticed.
  if ([...texts.values()].some(Boolean)) errors.answers = phrase('input.answers.noSuchQuestion');
  if (Object.keys(errors).length > 0) throw invalidFields(errors);
  return answers.slice(-LIMITS.answersKept);
}
