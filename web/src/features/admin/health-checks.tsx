import Button from '@mui/material/Button';
import { AlarmClock, ListChecks, Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useSignedInMember } from '@/lib/member';
import { paths } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';
import { LinkButton } from '@/ui/link-button';
import type { Health } from './api/get-health';
import { sendTestMail } from './api/send-test-mail';
import { useRefresh } from './api/use-refresh';
import { Column, ErrorText } from './card-parts';
import { mailState, queueState, sweepState } from './health-states';
import { jobName } from './job-name';
import { timeAgo } from './time-ago';

interface Props {
  health: Health;
}

const SWEEP_TONES = { good: 'good', late: 'bad', never: 'pending' } as const;

const QUEUE_TONES = { empty: 'good', moving: 'good', stuck: 'bad', failing: 'bad' } as const;

const MAIL_TONES = {
  off: 'pending',
  untested: 'info',
  sending: 'info',
  sent: 'good',
  failed: 'bad',
  failing: 'bad',
} as const;

export function SweepCheck({ health }: Props): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const state = sweepState(health);
  const ago = health.sweptAt && timeAgo(health.sweptAt, new Date(health.now), language);
  return (
    <Callout icon={AlarmClock} tone={SWEEP_TONES[state]} title={t(`admin.sweep.${state}`)}>
      {ago && t('admin.sweep.ran', { ago })}{' '}
      {t(state === 'good' ? 'admin.sweep.purpose' : 'admin.sweep.advice')}
    </Callout>
  );
}

export function QueueCheck({ health }: Props): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const { oldestJob, failingJobs, now } = health;
  const state = queueState(health);
  return (
    <Callout
      icon={ListChecks}
      tone={QUEUE_TONES[state]}
      title={t(`admin.queue.${state}`)}
      footer={
        failingJobs > 0 && (
          <LinkButton to={paths.adminSection('jobs')} variant="outlined" size="small">
            {t('admin.queue.open')}
          </LinkButton>
        )
      }
    >
      {oldestJob
        ? t('admin.queue.oldest', {
            ago: timeAgo(oldestJob.since, new Date(now), language),
            job: jobName(oldestJob.kind, t),
          })
        : t(failingJobs > 0 ? 'admin.queue.setAsideText' : 'admin.queue.emptyText')}
    </Callout>
  );
}

export function MailCheck({ health: { mail, now } }: Props): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const { email } = useSignedInMember();
  const refresh = useRefresh();
  const test = useAction(async () => {
    await sendTestMail();
    await refresh();
    toast.success(t('admin.mail.testQueued', { email: email ?? '' }));
  }, t('admin.mail.testFailed'));

  const state = mailState(mail);
  const ago = mail.test ? timeAgo(mail.test.at, new Date(now), language) : '';
  const error = state === 'failed' ? mail.test?.error : state === 'failing' && mail.lastError;
  const button = (
    <Button
      variant="outlined"
      size="small"
      loading={test.busy || state === 'sending'}
      onClick={() => test.run()}
    >
      {t('admin.mail.test')}
    </Button>
  );
  return (
    <Callout
      icon={Mail}
      tone={MAIL_TONES[state]}
      title={t(`admin.mail.${state}`)}
      footer={state !== 'off' && button}
    >
      <Column sx={{ gap: 1 }}>
        <span>
          {state !== 'sending' && t(`admin.mail.${state}Text`, { ago })}{' '}
          {!mail.forwarding && t('admin.mail.notForwarded')}
        </span>
        {error && <ErrorText text={error} />}
      </Column>
    </Callout>
  );
}
