import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { keeperOfTurns } from '@domain/bookings/turns';
import type { Group } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';
import { HUES, TARGET } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { Note } from '@/ui/section';
import { useDraw, type Entrant } from './api/get-draw';
import { EntrantList } from './entrant-list';
import { PartyName } from './party-name';

const HUE_OF = { booked: HUES.good, waitlisted: HUES.pending, 'turned-away': HUES.bad } as const;

function Ranked({ entrant, carries }: { entrant: Entrant; carries: boolean }): ReactNode {
  const { t } = useLanguage();
  const { rank, userName, guests, missed, result, status } = entrant;
  const notes = [
    carries && missed > 0 && t('requests.draw.hadMissed', { count: missed }),
    status !== result && t(`requests.draw.since.${status}`),
  ].filter(Boolean);
  return (
    <Box component="li" sx={{ gap: 1 }}>
      <Typography
        variant="h6"
        component="span"
        align="center"
        sx={{ minWidth: 32, whiteSpace: 'nowrap' }}
      >
        {rank}
      </Typography>
      <Box
        sx={{
          display: 'flex',
          flex: 1,
          flexWrap: 'wrap',
          alignItems: 'center',
          gap: '4px 8px',
          minWidth: 0,
        }}
      >
        <Box sx={{ flex: '1 1 12rem', minWidth: 0 }}>
          <PartyName name={userName} guests={guests} />
          {notes.length > 0 && <Note>{notes.join(' ')}</Note>}
        </Box>
        {result && <Badge hue={HUE_OF[result]}>{t(`requests.draw.results.${result}`)}</Badge>}
      </Box>
    </Box>
  );
}

interface Props {
  group: Group;
  draw: NonNullable<Group['draw']>;
  filter: string;
}

/** After the draw: everyone who was in it, by rank. */
export function DrawOrder({ group, draw, filter }: Props): ReactNode {
  const { t, format } = useLanguage();
  const order = useDraw(group);
  const { at, seed, entrants, settled } = draw;
  const carries = keeperOfTurns(group) !== null;
  // Someone who leaves between two steps is never settled.
  const unfinished = settled < entrants && group.requestCount > 0 && !group.calledOff;

  return (
    <>
      <Note>
        {t('requests.draw.drawn', { moment: format.moment(at, group.timeZone), count: entrants })}{' '}
        {entrants > 1 && t(carries ? 'requests.draw.orderedByTurns' : 'requests.draw.orderedByLot')}
      </Note>
      {unfinished && (
        <Alert severity="info" role="status">
          {t('requests.draw.inSteps', { settled, entrants })}
        </Alert>
      )}
      <EntrantList entrants={{ ...order, data: order.data?.people }} filter={filter}>
        {(entrant) => <Ranked key={entrant.userId} entrant={entrant} carries={carries} />}
      </EntrantList>
      <Typography
        component="details"
        variant="body2"
        color="textSecondary"
        sx={{ summary: { lineHeight: `${TARGET}px`, cursor: 'pointer' } }}
      >
        <summary>{t('requests.draw.check')}</summary>
        <p>{t('requests.draw.recipe')}</p>
        <code>{seed}</code>
      </Typography>
    </>
  );
}
