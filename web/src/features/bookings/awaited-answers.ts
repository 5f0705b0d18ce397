import type { Answer } from '@domain/bookings/answers';
import type { Question } from '@domain/groups/questions';
import { answerTo, outdatedAnswers } from '@/entities/booking/typed-answers';

/**
 * The questions to prompt a member for. Nothing records which optional ones they passed over, so
 * those count only while an answer of theirs has lost its question, as after a rewording.
 */
export function awaitedAnswers(
  questions: readonly Question[],
  answers: readonly Answer[],
): Question[] {
  const reworded = outdatedAnswers(questions, answers).length > 0;
  return questions.filter((one) => answerTo(one, answers) === '' && (one.required || reworded));
}
