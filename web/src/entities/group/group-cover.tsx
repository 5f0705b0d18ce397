import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { inSize } from '@domain/pictures/picture-address';
import { isWebAddress } from '@/lib/web-address';
import { Collage, type Spot } from '@/ui/art/collage';
import { Photo } from '@/ui/photo';
import { coverOf, type Covered } from './compose-cover';

const LEAD_ALONE: readonly Spot[] = [[50, 50, 86, -6]];

const Ground = styled('div')({
  position: 'relative',
  width: '100%',
  height: '100%',
  overflow: 'hidden',
  borderRadius: 'inherit',
});

/** What it takes to draw a group's cover. */
export type Pictured = Covered & { imageUrl: string };

interface GroupCoverProps {
  group: Pictured;
  /** A thumbnail has room for one emoji; a banner is large, and on the first screen. */
  variant?: 'thumbnail' | 'card' | 'banner';
  /** Whether its pictures load at once. */
  eager?: boolean;
}

/** Fills its parent with the group's photo, or with its cover if it has none or that is dead. */
export function GroupCover(props: GroupCoverProps): ReactNode {
  const { group, variant = 'card', eager = variant === 'banner' } = props;
  const { imageUrl } = group;
  const { background, emoji, spots } = coverOf(group);
  const thumbnail = variant === 'thumbnail';
  const art = <Collage emoji={emoji} spots={thumbnail ? LEAD_ALONE : spots} eager={eager} />;
  return (
    <Ground style={{ background }}>
      {isWebAddress(imageUrl) ? (
        <Photo
          src={inSize(imageUrl, thumbnail ? 'tiny' : 'small')}
          sharper={variant === 'banner' ? inSize(imageUrl, 'large') : undefined}
          eager={eager}
          fallback={art}
        />
      ) : (
        art
      )}
    </Ground>
  );
}
