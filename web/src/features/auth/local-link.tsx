import Alert from '@mui/material/Alert';
import Link from '@mui/material/Link';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { useOrigin, type Origin } from '@/lib/origin';
import { authWording } from '@/wording/auth';
import { useLocalLink, type Mail } from './api/get-local-link';

/** The Auth emulator sends no mail, so this shows the latest one's link. Nothing, when deployed. */
export function LocalLink(mail: Mail): ReactNode {
  const { from } = useOrigin();
  const { data: link } = useLocalLink(mail);
  if (!link) return null;
  return (
    <Alert severity="info">
      {authWording.localLink.text}{' '}
      <Link component={RouterLink} to={link} state={{ from } satisfies Origin} color="inherit">
        {authWording.localLink[mail.kind]}
      </Link>
    </Alert>
  );
}
