import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { styled } from '@mui/material/styles';
import { useState, type ReactNode } from 'react';
import { opensAt } from '@domain/groups/admission';
import { placesLeft, type Group } from '@domain/groups/group';
import type { Language } from '@domain/language/language';
import { useLanguage } from '@/locales/use-language';
import { RADIUS } from '@/theme/tokens';
import type { Availability } from './availability';

const FEW_PLACES = 3;

const Track = styled('div')(({ theme }) => ({
  height: 5,
  marginTop: 6,
  overflow: 'hidden',
  borderRadius: RADIUS.pill,
  backgroundColor: theme.vars.palette.action.selected,
  div: {
    height: '100%',
    borderRadius: 'inherit',
    backgroundColor: 'currentColor',
    transition: 'translate 600ms ease, background-color 600ms',
  },
}));

const Count = styled('span')({
  display: 'inline-block',
  '&[data-changed="true"]': { animation: 'count-in 400ms ease-out' },
  '@keyframes count-in': { from: { opacity: 0, translate: '0 0.4em' } },
});

interface PlacesMeterProps {
  group: Group;
  availability: Availability;
  /** Whether screen readers are told of a change. */
  announce?: boolean;
}

export function PlacesMeter({ group, availability, announce = true }: PlacesMeterProps): ReactNode {
  const { label, color } = describePlaces(group, availability, useLanguage());
  const [firstLabel] = useState(label);
  const [changed, setChanged] = useState(false);
  if (!changed && label !== firstLabel) setChanged(true);

  return (
    <div>
      <Typography variant="subtitle2" aria-live={announce ? 'polite' : 'off'} aria-atomic>
        {/* A new key replays the animation. */}
        <Count key={label} data-changed={changed}>
          {label}
        </Count>
      </Typography>
      <Track>
        <Box
          sx={{ color }}
          style={{ translate: `${(-100 * placesLeft(group)) / group.maxMembers}%` }}
        />
      </Track>
    </div>
  );
}

interface Reading {
  label: string;
  color: string;
}

export function describePlaces(
  group: Group,
  availability: Availability,
  { t, format }: Language,
): Reading {
  const { bookedCount, maxMembers, requestedPlaces: asked, timeZone } = group;
  const left = placesLeft(group);
  const opens = opensAt(group) ?? group.startsAt;
  const quiet = (label: string) => ({ label, color: 'text.disabled' });
  const sought = (label: string) => ({ label, color: 'primary.main' });
  switch (availability) {
    case 'closed':
      return quiet(t('group.booked', { count: bookedCount, max: maxMembers }));
    case 'opens-soon':
      return quiet(
        t('group.opensSoon', {
          weekday: format.weekday(opens, timeZone),
          time: format.time(opens, timeZone),
        }),
      );
    case 'opens-later':
      return quiet(t('group.opensLater', { dayAndTime: format.dayAndTime(opens, timeZone) }));
    case 'draw':
      return sought(t('group.asked', { asked, places: left }));
    case 'drawing':
    case 'placing':
      return sought(t(`group.${availability}`));
    case 'approval':
    case 'first-come':
  }
  if (left === 0) return quiet(t('group.full'));
  return {
    label: t('group.placesLeft', { count: left }),
    color: left <= FEW_PLACES ? 'warning.light' : 'primary.main',
  };
}
