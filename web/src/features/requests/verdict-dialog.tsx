import { useState, type ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { answerRequests, type Outcome, type Verdict } from './api/answer-requests';
import { reportOf, warningOf, type Party, type Report } from './verdicts';
import { WordDialog } from './word-dialog';

interface Props {
  group: Group;
  verdict: Verdict;
  /** In the order in which they are to get places. */
  parties: Party[];
  /** Those whose requests are still open, where a colleague may have answered some meanwhile. */
  stillOpen?: Party[];
  /** Also called, with what was done so far, when a later part fails. */
  onReport: (report: Report) => void;
  onClose: () => void;
}

/** Admits or declines one request or many. */
export function VerdictDialog(props: Props): ReactNode {
  const { group, verdict, parties, stillOpen = parties, onReport, onClose } = props;
  const language = useLanguage();
  const { t } = language;
  const now = useNow();
  // Trying again after a failure sends only the rest, and reports on them all.
  const [done, setDone] = useState<Outcome[]>([]);

  async function answer(message: string): Promise<void> {
    const userIds = parties.slice(done.length).map(({ userId }) => userId);
    let outcomes = done;
    try {
      for await (const more of answerRequests(group.id, verdict, { userIds, message })) {
        outcomes = [...outcomes, ...more];
      }
    } finally {
      setDone(outcomes);
      if (outcomes.length > 0) onReport(reportOf(verdict, outcomes, parties, language));
    }
  }

  const warnings = [
    done.length > 0 &&
      done.length < parties.length &&
      t('requests.report.partly', { count: done.length, all: parties.length }),
    verdict === 'admit' && warningOf(group, stillOpen, now, t),
  ];
  return (
    <WordDialog
      verdict={verdict}
      parties={parties}
      warning={warnings.filter(Boolean).join(' ')}
      onSubmit={answer}
      onClose={onClose}
    />
  );
}
