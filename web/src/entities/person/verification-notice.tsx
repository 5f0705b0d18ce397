import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { LocalLink } from './local-link';
import { useVerification } from './use-verification';

interface Props {
  email: string;
  /** Whether it stands in a form, which must not be left. */
  keepsPage?: boolean;
}

/** For a member whose address is not verified yet. */
export function VerificationNotice({ email, keepsPage }: Props): ReactNode {
  const { t } = useLanguage();
  const { resend, mailsSent } = useVerification();
  return (
    <>
      <Alert severity="warning">
        <div>{t('auth.verification.needed')}</div>
        <Button
          variant="outlined"
          color="inherit"
          loading={resend.busy}
          onClick={resend.run}
          sx={{ mt: 1.5 }}
        >
          {t('auth.verification.resend')}
        </Button>
      </Alert>
      <LocalLink key={mailsSent} kind="VERIFY_EMAIL" email={email} keepsPage={keepsPage} />
    </>
  );
}
