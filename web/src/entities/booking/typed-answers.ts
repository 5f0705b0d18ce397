// A form keeps each answer with its question's wording, as the server does. What was typed under
// a question that is then reworded therefore answers nothing, and is not sent.
import { isAnswerTo, type Answer, type GivenAnswers } from '@domain/bookings/answers';
import type { Question } from '@domain/groups/questions';

/** The name of a question's input, and of its fault in a refusal. */
export function answerField({ id }: Question): string {
  return `answers.${id}`;
}

/** Empty if there is none. */
export function answerTo(question: Question, answers: readonly Answer[]): string {
  return answers.find((answer) => isAnswerTo(answer, question))?.text ?? '';
}

/** For a request. An empty one takes an earlier answer back. */
export function byQuestionId(
  questions: readonly Question[],
  answers: readonly Answer[],
): GivenAnswers {
  return Object.fromEntries(questions.map((one) => [one.id, answerTo(one, answers).trim()]));
}

export function withWording(questions: readonly Question[], given: GivenAnswers): Answer[] {
  const texts = new Map(Object.entries(given));
  return questions.map(({ id, label }) => ({ label, text: texts.get(id) ?? '' }));
}

/** `answers`, with these in place of any to the same wording. */
export function overlaid(answers: readonly Answer[], newer: readonly Answer[]): Answer[] {
  return [...answers.filter(({ label }) => newer.every((one) => one.label !== label)), ...newer];
}

/** Those whose question has been reworded or removed, or has lost their option. */
export function outdatedAnswers(
  questions: readonly Question[],
  answers: readonly Answer[],
): Answer[] {
  return answers.filter(
    (answer) => answer.text !== '' && !questions.some((question) => isAnswerTo(answer, question)),
  );
}
