import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { focusFallback } from '@/ui/keep-focus';
import { LinkButton } from '@/ui/link-button';
import type { MailLink } from './api/get-link';
import type { FinishBody } from './api/use-finish-link';
import { joinWaitlist } from './api/join-waitlist';
import { LinkCard } from './link-card';
import { useGoOn } from './use-go-on';

/** After these there is no page to go on to. */
const GONE = ['group-not-found', 'club-not-found'];

interface Props {
  link: MailLink;
  refusal: { code: string; error: string };
  /** Those of the press, for joining the waitlist with. */
  answers: FinishBody['answers'];
}

/** The link has signed its owner in, and could not book or join. */
export function Refused({ link, refusal, answers }: Props): ReactNode {
  const { t } = useLanguage();
  const goOn = useGoOn(link);
  const wait = useAction(async (groupId: string) => {
    await goOn((await joinWaitlist({ groupId, guests: link.guests, answers })).status);
  }, t('bookings.failed'));

  const purpose = link.purpose === 'book' ? 'book' : 'join';
  const fullGroup = refusal.code === 'group-full' ? link.group : undefined;
  const gone = GONE.includes(refusal.code);
  const reason = gone
    ? t(`finish.offers.${purpose === 'join' ? 'clubGone' : 'groupGone'}.text`)
    : refusal.error;

  return (
    <LinkCard
      link={gone ? { ...link, group: undefined, club: undefined } : link}
      title={t(`finish.refused.${purpose}`)}
      intro={t('finish.refused.text', { reason })}
    >
      <Stack spacing={1.5}>
        {fullGroup ? (
          <Button
            {...focusFallback}
            size="large"
            variant="contained"
            loading={wait.busy}
            onClick={() => wait.run(fullGroup._id)}
          >
            {t('bookings.line.join')}
          </Button>
        ) : (
          <LinkButton
            {...focusFallback}
            size="large"
            to={purpose === 'join' ? paths.clubs : paths.allGroups}
          >
            {t(purpose === 'join' ? 'clubs.browse' : 'browse.all.seeAll')}
          </LinkButton>
        )}
        {!gone && (
          <LinkButton size="large" variant="outlined" to={link.next}>
            {t(`finish.next.${purpose}`)}
          </LinkButton>
        )}
      </Stack>
    </LinkCard>
  );
}
