import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useMember } from '@/lib/member';
import type { Origin } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import type { MailLink } from './api/get-link';
import { LinkCard } from './link-card';

/** For a link that is used or has expired. Its address is erased, so a new one is asked for anew. */
export function ClosedLink({ link }: { link: MailLink }): ReactNode {
  const { t } = useLanguage();
  const member = useMember();
  const { purpose, next } = link;
  const state = link.state === 'used' ? 'used' : 'expired';
  // Whoever has used a link has an account. Whoever has not asks again where they asked before.
  const signInFirst = !member && (state === 'used' || purpose === 'sign-in');
  const words =
    purpose === 'invitation'
      ? (`finish.invitation.${state}` as const)
      : (`finish.${state}` as const);
  // Signing in is no way round an invitation: a club may approve its members.
  const signedIn =
    purpose === 'invitation'
      ? (`finish.invitation.${state === 'used' ? 'used.signedIn' : 'expired.text'}` as const)
      : 'finish.signedIn';

  if (purpose === 'invitation' && !link.club) {
    return (
      <LinkCard
        link={link}
        title={t('finish.offers.clubGone.title')}
        intro={t('finish.offers.clubGone.text')}
      >
        <LinkButton fullWidth size="large" to={paths.clubs}>
          {t('clubs.browse')}
        </LinkButton>
      </LinkCard>
    );
  }
  return (
    <LinkCard
      link={link}
      title={t(`${words}.title`)}
      intro={t(member ? signedIn : `${words}.text`)}
    >
      <Stack spacing={1.5}>
        {signInFirst && (
          <LinkButton size="large" to={paths.signIn} state={{ from: next } satisfies Origin}>
            {t('auth.signIn.submit')}
          </LinkButton>
        )}
        {(member || purpose !== 'sign-in') && (
          <LinkButton size="large" variant={signInFirst ? 'outlined' : 'contained'} to={next}>
            {t(`finish.next.${purpose}`)}
          </LinkButton>
        )}
      </Stack>
    </LinkCard>
  );
}
