import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { styled } from '@mui/material/styles';
import { useState, type ReactNode } from 'react';
import { placesLeft, type Group } from '@domain/groups/group';
import type { Translate } from '@domain/language/messages';
import { useLanguage } from '@/locales/use-language';
import { RADIUS } from '@/theme/tokens';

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
  group: Pick<Group, 'maxMembers' | 'bookedCount'>;
  /** The group is over or called off, so its free places are not on offer. */
  closed?: boolean;
  /** Whether screen readers are told of a change. */
  announce?: boolean;
}

export function PlacesMeter({
  group,
  closed = false,
  announce = true,
}: PlacesMeterProps): ReactNode {
  const { t } = useLanguage();
  const { label, color } = describe(group, closed, t);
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

function describe(group: PlacesMeterProps['group'], closed: boolean, t: Translate) {
  const left = placesLeft(group);
  if (closed) {
    return {
      label: t('group.booked', { count: group.bookedCount, max: group.maxMembers }),
      color: 'text.disabled',
    };
  }
  if (left === 0) return { label: t('group.full'), color: 'text.disabled' };
  return {
    label: t('group.placesLeft', { count: left }),
    color: left <= FEW_PLACES ? 'warning.light' : 'primary.main',
  };
}
