import Alert from '@mui/material/Alert';
import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';
import type { Addressee } from './api/get-link';

interface Props {
  person: Addressee;
  guests: number;
}

/** Whom a link is for, since its mail may have been forwarded, and what it does to their account. */
export function AddresseeNote({ person, guests }: Props): ReactNode {
  const { t } = useLanguage();
  const { name, email, account } = person;
  return (
    <>
      <Callout icon={UserRound} title={t('finish.for', { who: name || email, guests })}>
        {name && <div>{email}</div>}
        {account === 'none' && t('finish.account.none')}
        {account !== 'none' && !person.isCaller && t('finish.account.exists')}
      </Callout>
      {account === 'unverified' && (
        <Alert severity="warning">{t('finish.account.unverified')}</Alert>
      )}
    </>
  );
}
