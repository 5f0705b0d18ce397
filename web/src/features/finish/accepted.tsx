import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useAuth } from 'reactfire';
import type { ReplyOf } from '@contracts/operations';
import { useMember } from '@/lib/member';
import type { Origin } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { leave } from '@/lib/session';
import { useAction } from '@/lib/use-action';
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
  const auth = useAuth();
  const navigate = useNavigate();
  const member = useMember();
  const origin: Origin = { from: link.next };
  const switchAccount = useAction(async () => {
    await leave(auth);
    await navigate(paths.signIn, { state: origin });
  }, t('layout.signingOut.failed'));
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
        {!refusal && member && (
          <Button
            {...focusFallback}
            size="large"
            variant="contained"
            loading={switchAccount.busy}
            onClick={switchAccount.run}
          >
            {t('finish.invitation.switch')}
          </Button>
        )}
        {!refusal && !member && (
          <LinkButton {...focusFallback} size="large" to={paths.signIn} state={origin}>
            {t('auth.signIn.submit')}
          </LinkButton>
        )}
        <LinkButton
          {...focusFallback}
          size="large"
          variant={refusal ? 'contained' : 'outlined'}
          to={link.next}
        >
          {t('finish.next.invitation')}
        </LinkButton>
      </Stack>
    </LinkCard>
  );
}
