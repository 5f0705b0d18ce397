import Typography from '@mui/material/Typography';
import { TicketX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';
import type { BookedGroup } from './arrange-bookings';
import { explainDraw } from './explain-draw';

/** For a request that found neither a place nor room in the line. */
export function TurnedAway(props: BookedGroup): ReactNode {
  const { t } = useLanguage();
  const result = explainDraw(props, t);
  return (
    <Callout icon={TicketX} tone="pending" title={t('gettingIn.turnedAway.title')}>
      {t('gettingIn.turnedAway.text')}
      {result && (
        <>
          <Typography variant="subtitle2" component="p" color="textPrimary" sx={{ mt: 1 }}>
            {result.rank}
          </Typography>
          {result.why}
        </>
      )}
    </Callout>
  );
}
