import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import type { ReplyOf } from '@contracts/operations';
import { useMember } from '@/lib/member';
import type { Origin } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { focusFallback } from '@/ui/keep-focus';
import { LinkButton } from '@/ui/link-button';
import type { MailLink } from './api/get-link';
import { LinkCard } from './link-card';

interface Props {
  link: MailLink;
  email: string;
  finished: ReplyOf<'POST /finish/{token}/accept'>;
}

/** What came of an invitation for an account that is not signed in here. */
export function Accepted({ link, email, finished: { refusal } }: Props): ReactNode {
  const { t } = useLanguage();
  const offersSignIn = !useMember() && !refusal;
  const club = link.club?.name ?? '';
  return (
    <LinkCard
      link={link}
      title={
        refusal ? t('finish.invitation.refused') : t('finish.invitation.joined.title', { club })
      }
      intro={refusal?.error ?? t('finish.invitation.joined.text', { email })}
    >
      <Stack spacing={1.5}>
        {offersSignIn && (
          <LinkButton
            {...focusFallback}
            size="large"
            to={paths.signIn}
            state={{ from: link.next } satisfies Origin}
          >
            {t('auth.signIn.submit')}
          </LinkButton>
        )}
        <LinkButton
          {...focusFallback}
          size="large"
          variant={offersSignIn ? 'outlined' : 'contained'}
          to={link.next}
        >
          {t('finish.next.invitation')}
        </LinkButton>
      </Stack>
    </LinkCard>
  );
}
