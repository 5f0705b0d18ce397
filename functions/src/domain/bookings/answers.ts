import * as z from 'zod/mini';
import type { Question } from '../groups/questions';
import { listEntry } from '../storage/list-entry';

/** An answer is kept with the words that it was given to, so no edit can change what it means. */
export const answerSchema = listEntry({ label: z.string(), text: z.string() });

export type Answer = z.infer<typeof answerSchema>;

/** `groups/{groupId}/answers/{userId}`. It is not in the booking, which door helpers may read. */
export const answersSchema = z.object({
  groupId: z.string(),
  userId: z.string(),
  answers: z.array(answerSchema),
});

/** As a request gives them: by question id. */
export type GivenAnswers = Record<string, string>;

/** Whether it is an answer to this question as it stands now. */
export function isAnswerTo({ label, text }: Answer, question: Question): boolean {
  return label === question.label && (question.kind === 'text' || question.options.includes(text));
}

/** Those that still answer one of these questions. */
export function currentAnswers(
  questions: readonly Question[],
  answers: readonly Answer[],
): GivenAnswers {
  return Object.fromEntries(
    questions.flatMap((question) =>
      answers.filter((one) => isAnswerTo(one, question)).map(({ text }) => [question.id, text]),
    ),
  );
}
