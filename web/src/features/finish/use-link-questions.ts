import { useState } from 'react';
import type { Question } from '@domain/groups/questions';
import { phrase } from '@domain/language/phrase';
import { Refusal } from '@domain/refusal';
import { errorCode } from '@/lib/failure';
import { getLink, type MailLink } from './api/get-link';

interface LinkQuestions {
  questions: Question[];
  /** Reads them again. If they have changed, it shows the new ones and throws a Refusal that says so. */
  mustBeCurrent: () => Promise<void>;
}

/** The questions of a link's group. Its page has no listener, and an answer is sent by id alone. */
export function useLinkQuestions(token: string, link: MailLink): LinkQuestions {
  const [questions, setQuestions] = useState(link.group?.questions ?? []);

  async function mustBeCurrent(): Promise<void> {
    const latest = await getLink(token).catch((error: unknown) => {
      // The press itself finds that out, and says so.
      if (errorCode(error) === 'not-found') return null;
      throw error;
    });
    if (!latest?.group || JSON.stringify(latest.group.questions) === JSON.stringify(questions))
      return;
    setQuestions(latest.group.questions);
    throw new Refusal('invalid-input', phrase('finish.questionsChanged'));
  }

  return { questions, mustBeCurrent };
}
