import Typography from '@mui/material/Typography';
import { useMemo, type ReactNode } from 'react';
import { keeperOfTurns } from '@domain/bookings/turns';
import type { Group } from '@domain/groups/group';
import { useLive } from '@/lib/live/use-live';
import { useLanguage } from '@/locales/use-language';
import { RetryNotice } from '@/ui/retry-notice';
import { watchMisses } from './api/watch-misses';

/** Where a member stands in a draw that is to come. Nothing where the lot alone decides. */
export function DrawStanding({ group, userId }: { group: Group; userId: string }): ReactNode {
  const { t } = useLanguage();
  const keeper = keeperOfTurns(group);
  const {
    data: missed,
    error,
    retry,
  } = useLive(useMemo(() => (keeper ? watchMisses(keeper, userId) : null), [keeper, userId]));
  if (error) return <RetryNotice text={t('gettingIn.standing.failed')} onRetry={retry} />;
  if (missed === undefined) return null;
  return (
    <Typography
      variant={missed > 0 ? 'subtitle2' : 'body2'}
      component="p"
      color={missed > 0 ? 'primary' : undefined}
      sx={{ mt: 0.5 }}
    >
      {t('gettingIn.standing.missed', { missed })}
    </Typography>
  );
}
