import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import { memo, type ReactNode } from 'react';
import type { Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { AttendeeAnswers } from '@/entities/booking/attendee-answers';
import { PersonAvatar } from '@/entities/person/person-avatar';
import { useLanguage } from '@/locales/use-language';
import type { Verdict } from './api/answer-requests';
import { PartyName } from './party-name';

interface Props {
  group: Group;
  request: Booking;
  answerable: boolean;
  selected: boolean;
  onSelect: (parties: Booking[], selected: boolean) => void;
  onAnswer: (asked: { verdict: Verdict; parties: Booking[] }) => void;
}

/** Memoised, so that a tick in a list of a thousand draws one row again. */
export const RequestRow = memo(function RequestRow(props: Props): ReactNode {
  const { t } = useLanguage();
  const { group, request, answerable, selected, onSelect, onAnswer } = props;
  const { userId, userName: name, userPhoto, places } = request;

  return (
    <Box component="li" sx={{ flexWrap: 'wrap', rowGap: 0.5 }}>
      <Box
        component={answerable ? 'label' : 'div'}
        sx={{
          display: 'flex',
          flex: { xs: '0 0 100%', sm: 1 },
          alignItems: 'center',
          gap: 1,
          minWidth: 0,
        }}
      >
        {answerable && (
          <Checkbox
            checked={selected}
            onChange={(_, on) => onSelect([request], on)}
            slotProps={{ input: { 'aria-label': t('requests.list.select', { name }) } }}
            sx={{ ml: -1 }}
          />
        )}
        <PersonAvatar name={name} photo={userPhoto} size={36} />
        <PartyName name={name} guests={places - 1} />
      </Box>
      {answerable && (
        // On a phone they come after the answers, which are read first.
        <Box
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            order: { xs: 1, sm: 0 },
            gap: 1,
            pl: { xs: 5.5, sm: 1 },
          }}
        >
          {(['admit', 'decline'] as const).map((verdict) => (
            <Button
              key={verdict}
              variant={verdict === 'admit' ? 'outlined' : 'text'}
              color="inherit"
              size="small"
              aria-label={t(`requests.${verdict}.person`, { name })}
              onClick={() => onAnswer({ verdict, parties: [request] })}
            >
              {t(`requests.${verdict}.action`)}
            </Button>
          ))}
        </Box>
      )}
      <AttendeeAnswers
        group={group}
        userId={userId}
        indent={{ xs: 5.5, sm: answerable ? 11 : 5.5 }}
      />
    </Box>
  );
});
