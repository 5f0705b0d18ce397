import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import { useMemo, useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { GivenAnswers } from '@domain/bookings/answers';
import { watchAnswers } from '@/entities/booking/api/watch-answers';
import { answerTo, outdatedAnswers } from '@/entities/booking/typed-answers';
import { useLive } from '@/lib/live/use-live';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { RetryNotice } from '@/ui/retry-notice';
import { AnswersDialog } from './answers-dialog';
import { updateBooking } from './api/update-booking';
import type { BookedGroup } from './arrange-bookings';

const LIST = {
  m: 0,
  typography: 'body2',
  overflowWrap: 'anywhere',
  dt: { color: 'text.secondary' },
  dd: { m: 0, whiteSpace: 'pre-line', '&:not(:last-child)': { mb: 1 } },
};

function Entry({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt dir="auto">{label}</dt>
      <dd dir="auto">{children}</dd>
    </>
  );
}

/** On a ticket: what its member has answered, and the way to change it. */
export function OwnAnswers({ group, booking }: BookedGroup): ReactNode {
  const { t } = useLanguage();
  const { questions } = group;
  const { groupId, userId } = booking;
  const [changing, setChanging] = useState(false);
  const {
    data: answers,
    error,
    retry,
  } = useLive(useMemo(() => watchAnswers({ groupId, userId }), [groupId, userId]));
  // After a lost reply the dialog stays, and saving the same again does no harm.
  const save = useAction(async (given: GivenAnswers) => {
    await updateBooking(booking, { answers: given });
    toast.success(t('gettingIn.answers.saved'));
    setChanging(false);
  }, t('gettingIn.answers.notSaved'));

  if (error) return <RetryNotice text={t('gettingIn.answers.failed')} onRetry={retry} />;
  if (!answers) return questions.length > 0 && <Skeleton variant="rounded" height={96} />;
  const earlier = outdatedAnswers(questions, answers);
  if (questions.length + earlier.length === 0) return null;

  // Nothing records which optional questions they passed over, so only a required one is surely new.
  const unanswered = questions.filter((question) => answerTo(question, answers) === '');
  const count = unanswered.filter(({ required }) => required).length;
  const changed = unanswered.length > 0 && earlier.length > 0;
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1 }}>
      <div>
        <Typography variant="subtitle1" component="p">
          {t('gettingIn.answers.title')}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {t('bookings.questions.private')}
        </Typography>
      </div>
      {count > 0 && <Alert severity="warning">{t('gettingIn.answers.prompt', { count })}</Alert>}
      {count === 0 && changed && <Alert severity="info">{t('gettingIn.answers.changed')}</Alert>}
      <Box component="dl" sx={LIST}>
        {questions.map((question) => (
          <Entry key={question.id} label={question.label}>
            {answerTo(question, answers) || <i>{t('gettingIn.answers.none')}</i>}
          </Entry>
        ))}
        {earlier.map(({ label, text }) => (
          <Entry key={label} label={t('gettingIn.answers.earlier', { label })}>
            {text}
          </Entry>
        ))}
      </Box>
      {questions.length > 0 && (
        <Button
          size="small"
          variant={count > 0 ? 'contained' : 'outlined'}
          onClick={() => setChanging(true)}
          sx={{ justifySelf: { sm: 'start' } }}
        >
          {t(`gettingIn.answers.${unanswered.length > 0 ? 'answer' : 'change'}`)}
        </Button>
      )}
      {changing && (
        <AnswersDialog
          open
          group={group}
          before={answers}
          title={t('gettingIn.answers.title')}
          submitLabel={t('gettingIn.answers.save')}
          busy={save.busy}
          onSubmit={save.run}
          onClose={() => setChanging(false)}
        />
      )}
    </Box>
  );
}
