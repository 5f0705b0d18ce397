import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Removal } from '@domain/bookings/booking';
import { PersonAvatar } from '@/entities/person/person-avatar';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { LoadFailure } from '@/ui/load-failure';
import { Rows } from '@/ui/rows';
import { Note } from '@/ui/section';
import { useRemoved } from './api/get-removed';
import { letBack } from './api/let-back';

export function RemovedList({ groupId }: { groupId: string }): ReactNode {
  const { t } = useLanguage();
  const { data, error, retry } = useRemoved(groupId);
  const allow = useAction(async ({ userId, userName }: Removal) => {
    await letBack({ groupId, userId });
    toast.success(t('manage.removed.done', { name: userName }));
    retry();
  }, t('manage.removed.failed'));

  if (error)
    return (
      <LoadFailure heading="h3" title={t('manage.people.failed')} error={error} onRetry={retry} />
    );
  if (!data) return <Skeleton />;
  if (data.length === 0) return <Note>{t('manage.removed.nobody')}</Note>;
  return (
    <>
      <Note>{t('manage.removed.hint')}</Note>
      <Rows>
        {data.map((person) => (
          <li key={person.userId}>
            <PersonAvatar name={person.userName} photo={person.userPhoto} size={36} />
            <Typography variant="subtitle1" dir="auto" sx={{ flex: 1, mx: 1 }}>
              {person.userName}
            </Typography>
            <Button
              variant="outlined"
              size="small"
              disabled={allow.busy}
              onClick={() => allow.run(person)}
            >
              {t('manage.removed.letBack')}
            </Button>
          </li>
        ))}
      </Rows>
    </>
  );
}
