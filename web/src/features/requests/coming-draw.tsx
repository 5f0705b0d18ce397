import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { Shuffle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { keeperOfTurns } from '@domain/bookings/turns';
import { hasOpened, opensAt } from '@domain/groups/admission';
import { isUpcoming, type Group } from '@domain/groups/group';
import { AttendeeAnswers } from '@/entities/booking/attendee-answers';
import { useAction } from '@/lib/use-action';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { HUES } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Note, Section } from '@/ui/section';
import { drawNow } from './api/draw-now';
import { useDraw } from './api/get-draw';
import { EntrantList } from './entrant-list';
import { PartyName } from './party-name';
import { VerdictDialog } from './verdict-dialog';
import type { Party, Report } from './verdicts';
import { describeAsking } from '@/entities/group/availability';
import { PersonAvatar } from '@/entities/person/person-avatar';

interface Props {
  group: Group;
  drawAt: Date;
  filter: string;
}

/** Before the draw: when it is, and who has asked. */
export function ComingDraw({ group, drawAt, filter }: Props): ReactNode {
  const { t, format } = useLanguage();
  const now = useNow();
  const draw = useDraw(group);
  const [confirming, setConfirming] = useState(false);
  const [declining, setDeclining] = useState<Party | null>(null);
  const drawEarly = useAction(async () => {
    await drawNow(group.id);
    toast.success(t('requests.draw.now.done'));
    setConfirming(false);
  }, t('requests.draw.now.failed'));

  const { requestCount: count, timeZone } = group;
  const opening = hasOpened(group, now) ? null : opensAt(group);
  const moment = format.moment(drawAt, timeZone);

  function show({ text, complete }: Report): void {
    (complete ? toast.success : toast)(text);
    draw.refresh();
  }

  return (
    <Section title={t('requests.draw.title')}>
      <Typography>
        <strong>{describeAsking(group, t)}</strong>{' '}
        {drawAt > now ? t('requests.draw.planned', { moment }) : t('requests.draw.due')}
      </Typography>
      <Note>
        {opening && `${t('requests.draw.opens', { moment: format.moment(opening, timeZone) })} `}
        {t(keeperOfTurns(group) ? 'requests.draw.byTurns' : 'requests.draw.byLot')}
      </Note>
      {!opening && isUpcoming(group, now) && (
        <Button
          variant="outlined"
          size="small"
          startIcon={<Shuffle size={18} />}
          onClick={() => setConfirming(true)}
          sx={{ justifySelf: 'start' }}
        >
          {t('requests.draw.now.action')}
        </Button>
      )}
      <EntrantList entrants={{ ...draw, data: draw.data?.people }} filter={filter}>
        {({ userId, userName, userPhoto, guests, missed }) => (
          <Box component="li" key={userId} sx={{ flexWrap: 'wrap', columnGap: 1 }}>
            {/* On a phone, the badge needs its room. */}
            <Box sx={{ display: { xs: 'none', sm: 'contents' } }}>
              <PersonAvatar name={userName} photo={userPhoto} size={36} />
            </Box>
            <PartyName name={userName} guests={guests}>
              {missed > 0 && (
                <Badge hue={HUES.pending}>{t('requests.draw.missed', { count: missed })}</Badge>
              )}
            </PartyName>
            <Button
              color="inherit"
              size="small"
              aria-label={t('requests.decline.person', { name: userName })}
              onClick={() => setDeclining({ userId, userName, places: 1 + guests })}
            >
              {t('requests.decline.action')}
            </Button>
            <AttendeeAnswers group={group} userId={userId} indent={{ xs: 0, sm: 5.5 }} />
          </Box>
        )}
      </EntrantList>
      <ConfirmDialog
        open={confirming}
        title={t('requests.draw.now.question')}
        text={t('requests.draw.now.text', { count, moment })}
        confirmLabel={t('requests.draw.now.confirm')}
        busy={drawEarly.busy}
        onConfirm={drawEarly.run}
        onClose={() => setConfirming(false)}
      />
      {declining && (
        <VerdictDialog
          group={group}
          verdict="decline"
          parties={[declining]}
          onReport={show}
          onClose={() => setDeclining(null)}
        />
      )}
    </Section>
  );
}
