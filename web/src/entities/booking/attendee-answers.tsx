import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import { useMemo, type ReactNode } from 'react';
import { isAnswerTo } from '@domain/bookings/answers';
import { isFormer, isHeld } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { useLive } from '@/lib/live/use-live';
import { useLanguage } from '@/locales/use-language';
import { Badge } from '@/ui/badge';
import { RetryNotice } from '@/ui/retry-notice';
import { watchAnswers } from './api/watch-answers';

const AnswerList = styled('dl')(({ theme }) => ({
  ...theme.typography.body2,
  display: 'grid',
  gap: 6,
  margin: 0,
  // Text in either direction starts under the name that it belongs to.
  '> div': { display: 'grid', justifyItems: 'start' },
  dt: { color: theme.vars.palette.text.secondary },
  dd: { margin: 0, whiteSpace: 'pre-line' },
}));

interface Props {
  group: Group;
  userId: string;
  /** Lines them up with the name above them, in theme units. */
  indent: number | { xs: number; sm: number };
}

/** Someone's answers, on a line of their own in a row that wraps. Only an organiser may read them. */
export function AttendeeAnswers({ group, userId, indent }: Props): ReactNode {
  const { t } = useLanguage();
  const { id: groupId, questions } = group;
  const mayHaveAny = group.hasAnswers && !isHeld({ userId }) && !isFormer({ userId });
  const {
    data = [],
    error,
    retry,
  } = useLive(
    useMemo(
      () => (mayHaveAny ? watchAnswers({ groupId, userId }) : null),
      [mayHaveAny, groupId, userId],
    ),
  );
  if (!error && data.length === 0) return null;
  const current = questions.flatMap((question) => data.filter((one) => isAnswerTo(one, question)));
  const earlier = data.filter((one) => !current.includes(one));

  return (
    // Wider than its row until it has wrapped, or a name that can shrink to nothing would share its line.
    <Box sx={{ flex: '0 1 200%', minWidth: 0, pl: indent, py: 0.5 }}>
      {error ? (
        <RetryNotice text={t('requests.answers.failed')} onRetry={retry} />
      ) : (
        <AnswerList>
          {[...current, ...earlier].map((answer) => (
            <div key={answer.label}>
              <dt>
                <bdi>{answer.label}</bdi>{' '}
                {earlier.includes(answer) && <Badge>{t('requests.answers.earlier')}</Badge>}
              </dt>
              <dd dir="auto">{answer.text}</dd>
            </div>
          ))}
        </AnswerList>
      )}
    </Box>
  );
}
