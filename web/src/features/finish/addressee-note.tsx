import Alert from '@mui/material/Alert';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import type { Addressee } from './api/get-link';

interface Props {
  person: Addressee;
  guests: number;
  /** The link joins their account to a club, and signs nobody in. */
  onlyJoins: boolean;
}

/** Whom a link is for, since its mail may have been forwarded, and what it does to their account. */
export function AddresseeNote({ person, guests, onlyJoins }: Props): ReactNode {
  const { t } = useLanguage();
  const { name, email, account } = person;
  const effect = account === 'none' ? 'finish.account.none' : 'finish.account.exists';
  return (
    <>
      <Paper sx={{ p: 2 }}>
        <Typography variant="subtitle1" component="p">
          {t('finish.for', { who: name || email, guests })}
        </Typography>
        {name && <Typography variant="body2">{email}</Typography>}
        {!person.isCaller && (
          <Typography variant="body2" color="textSecondary" sx={{ mt: 1 }}>
            {t(onlyJoins ? 'finish.invitation.joinsAccount' : effect)}
          </Typography>
        )}
      </Paper>
      {account === 'unverified' && (
        <Alert severity="warning">{t('finish.account.unverified')}</Alert>
      )}
    </>
  );
}
