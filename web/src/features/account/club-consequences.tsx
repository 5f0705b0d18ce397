import Alert from '@mui/material/Alert';
import DialogContentText from '@mui/material/DialogContentText';
import type { ReactNode } from 'react';
import { isAtLeast } from '@domain/clubs/membership';
import { useMyClubs } from '@/entities/club/api/watch-my-clubs';
import { useLanguage } from '@/locales/use-language';

/** What deleting this account does to the clubs that it runs. */
export function ClubConsequences({ uid }: { uid: string }): ReactNode {
  const { t } = useLanguage();
  const { data = [], error } = useMyClubs(uid);
  if (error) return <Alert severity="warning">{t('account.dialog.clubsFailed')}</Alert>;

  const owned = data.filter(({ membership }) => membership.role === 'owner');
  const organises = data.some(({ membership }) => isAtLeast(membership.role, 'organiser'));
  return (
    <>
      {organises && <DialogContentText>{t('account.dialog.clubGroups')}</DialogContentText>}
      {owned.map(({ club }) => {
        const passes = club.organisers.some(({ userId }) => userId !== uid);
        return (
          <Alert key={club.id} severity={passes ? 'info' : 'warning'}>
            {t(passes ? 'account.dialog.clubPasses' : 'account.dialog.clubGoes', {
              club: club.name,
            })}
          </Alert>
        );
      })}
    </>
  );
}
