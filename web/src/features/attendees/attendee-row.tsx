import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import Typography from '@mui/material/Typography';
import { Circle, CircleCheckBig, UserMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasConfirmed, holdsPlace, isFormer, isHeld } from '@domain/bookings/booking';
import { groupStatus, type Group } from '@domain/groups/group';
import { markCheckedIn } from '@/entities/booking/api/mark-checked-in';
import type { Attendee } from '@/entities/booking/api/watch-attendee';
import { AttendeeAnswers } from '@/entities/booking/attendee-answers';
import { PaidTick } from '@/entities/booking/paid-tick';
import { PersonAvatar } from '@/entities/person/person-avatar';
import { useLanguage } from '@/locales/use-language';
import { ACCENT_HUE, HUES, TARGET } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { RowAction } from '@/ui/row-action';
import { AdmitButton } from './admit-button';
import { removalOf } from './removal';

interface Props {
  group: Group;
  now: Date;
  attendee: Attendee;
  /** In its list, from 1. */
  position: number;
  unreachable: boolean;
  showsAnswers: boolean;
  /** Null for someone who may only tick people in, and so not admit them either. */
  onRemove: (() => void) | null;
}

export function AttendeeRow({
  group,
  now,
  attendee,
  position,
  unreachable,
  showsAnswers,
  onRemove,
}: Props): ReactNode {
  const { t } = useLanguage();
  const { places } = attendee;
  const former = isFormer(attendee);
  const userName = former ? t('manage.people.former') : attendee.userName;
  const removal = removalOf(group, attendee, now);
  const booked = holdsPlace(attendee);
  const confirmed = booked && hasConfirmed(attendee, group);
  const asked = booked && group.question?.open && attendee.askedAt !== null;
  const admittable =
    onRemove !== null && !booked && !former && groupStatus(group, now) === 'happening';
  const pays = booked && group.price !== '';
  const crowded = admittable || pays;

  return (
    <Box
      component="li"
      sx={{ flexWrap: 'wrap', '> button:last-of-type': { mr: pays ? -1.25 : 0 } }}
    >
      {/* As a label, the whole row ticks the box. */}
      <Box
        component={booked ? 'label' : 'div'}
        sx={{
          display: 'flex',
          flex: 1,
          alignItems: 'center',
          gap: 1,
          minWidth: 0,
          ml: -1,
          cursor: booked && !former ? 'pointer' : undefined,
        }}
      >
        {booked ? (
          <Checkbox
            color="success"
            icon={<Circle size={28} />}
            checkedIcon={<CircleCheckBig size={28} />}
            checked={attendee.checkedInAt !== null}
            disabled={group.calledOff || former}
            onChange={(_, present) => markCheckedIn(attendee, present, t)}
            slotProps={{ input: { 'aria-label': t('manage.people.checkIn', { name: userName }) } }}
            sx={{ p: 1 }}
          />
        ) : (
          <Typography
            variant="h6"
            component="span"
            align="center"
            sx={{ minWidth: { xs: admittable ? 24 : TARGET, sm: TARGET } }}
          >
            {position}
          </Typography>
        )}
        {/* On a phone, the name needs the room that the button takes. */}
        <Box
          component="span"
          sx={{ display: { xs: crowded ? 'none' : 'contents', sm: 'contents' } }}
        >
          <PersonAvatar name={userName} photo={attendee.userPhoto} size={36} />
        </Box>
        <Box
          component="span"
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            alignItems: 'center',
            gap: '2px 6px',
            minWidth: 0,
          }}
        >
          <Typography
            variant="subtitle1"
            component="span"
            dir="auto"
            sx={{ width: { xs: '100%', sm: 'auto' }, mr: 0.5 }}
          >
            {userName}
          </Typography>
          {places > 1 && (
            <Badge hue={ACCENT_HUE}>{t('manage.people.guests', { count: places - 1 })}</Badge>
          )}
          {isHeld(attendee) && <Badge>{t('manage.people.held')}</Badge>}
          {confirmed && <Badge hue={HUES.good}>{t('manage.people.stillComing')}</Badge>}
          {asked && !confirmed && <Badge hue={HUES.pending}>{t('manage.people.unanswered')}</Badge>}
          {unreachable && <Badge>{t('manage.people.unreachable')}</Badge>}
          {attendee.unsent && <Badge hue={HUES.pending}>{t('manage.people.unsent')}</Badge>}
        </Box>
      </Box>
      {pays && <PaidTick booking={attendee} name={userName} disabled={group.calledOff || former} />}
      {admittable && <AdmitButton group={group} booking={attendee} />}
      {removal && onRemove && (
        <RowAction
          label={t(`manage.${removal}.open`, { name: userName })}
          icon={UserMinus}
          onClick={onRemove}
        />
      )}
      {showsAnswers && (
        <AttendeeAnswers group={group} userId={attendee.userId} indent={{ xs: 5.5, sm: 11 }} />
      )}
    </Box>
  );
}
