import Alert from '@mui/material/Alert';
import Link from '@mui/material/Link';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { useOrigin, type Origin } from '@/lib/origin';
import { useLanguage } from '@/locales/use-language';
import { useLocalLink, type Mail } from './api/get-local-link';

interface Props extends Mail {
  /** Whether the link opens in a new tab, as a mail's would, so that what is typed stays. */
  keepsPage?: boolean;
}

/** The Auth emulator sends no mail, so this shows the latest one's link. Nothing, when deployed. */
export function LocalLink({ keepsPage, ...mail }: Props): ReactNode {
  const { t } = useLanguage();
  const { from } = useOrigin();
  const { data: link } = useLocalLink(mail);
  if (!link) return null;
  return (
    <Alert severity="info">
      {t('auth.localLink.text')}{' '}
      <Link
        component={RouterLink}
        to={link}
        state={{ from } satisfies Origin}
        target={keepsPage ? '_blank' : undefined}
        color="inherit"
      >
        {t(`auth.localLink.${mail.kind}`)}
      </Link>
    </Alert>
  );
}
