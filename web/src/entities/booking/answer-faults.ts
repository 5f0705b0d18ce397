import type { GivenAnswers } from '@domain/bookings/answers';
import { takeAnswers } from '@domain/bookings/take-answers';
import type { Question } from '@domain/groups/questions';
import { phrase } from '@domain/language/phrase';
import { LIMITS } from '@domain/limits';
import { Refusal, type FieldErrors } from '@domain/refusal';
import { answerField } from './typed-answers';

/** What the server would find wrong with these answers, by field, in the order of the questions. */
export function answerFaults(questions: readonly Question[], given: GivenAnswers): FieldErrors {
  const texts = new Map(Object.entries(given));
  const faults: FieldErrors = {};
  for (const question of questions) {
    const text = texts.get(question.id) ?? '';
    try {
      takeAnswers([question], { [question.id]: text }, [], 'unanswered');
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      Object.assign(faults, error.fields);
    }
    if (Array.from(text).length > LIMITS.answer) {
      const values = { field: phrase('fields.answer'), limit: LIMITS.answer };
      faults[answerField(question)] = phrase('input.tooLong', values);
    }
  }
  return faults;
}
