import { useState } from 'react';
import type { Answer, GivenAnswers } from '@domain/bookings/answers';
import type { Question } from '@domain/groups/questions';
import { useLanguage } from '@/locales/use-language';
import { answerFaults } from './answer-faults';
import type { QuestionFieldsProps } from './question-fields';
import { byQuestionId, outdatedAnswers, overlaid } from './typed-answers';

interface AnswerForm {
  fields: QuestionFieldsProps;
  /** The answers to send. Null if they will not do, which the fields then show. */
  check: () => GivenAnswers | null;
}

/** What is typed under these questions, over the answers that were given before. */
export function useAnswerForm(
  questions: readonly Question[],
  before: readonly Answer[],
): AnswerForm {
  const { say } = useLanguage();
  const [typed, setTyped] = useState<Answer[]>([]);
  const [tried, setTried] = useState(false);
  const answers = overlaid(before, typed);
  const given = byQuestionId(questions, answers);
  const faults = answerFaults(questions, given);

  return {
    fields: {
      questions,
      answers,
      outdated: outdatedAnswers(questions, typed),
      onAnswer: (answer) => setTyped((others) => overlaid(others, [answer])),
      faultOf: (field) => (tried && faults[field] ? { text: say(faults[field]) } : undefined),
    },
    check() {
      const [first] = Object.keys(faults);
      if (first === undefined) return given;
      setTried(true);
      document.getElementsByName(first)[0]?.focus();
      return null;
    },
  };
}
