import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { Collage, type Spot } from '@/ui/art/collage';
import { Photo } from '@/ui/photo';
import { isWebAddress } from '@/ui/web-address';
import { composeCover } from './compose-cover';

const LEAD_ALONE: readonly Spot[] = [[50, 50, 86, -6]];

const Ground = styled('div')({
  position: 'relative',
  width: '100%',
  height: '100%',
  overflow: 'hidden',
  borderRadius: 'inherit',
});

interface GroupCoverProps {
  group: Pick<Group, 'id' | 'seriesId' | 'category' | 'imageUrl'>;
  /** A thumbnail has room for one emoji; a banner is on the first screen. */
  variant?: 'thumbnail' | 'card' | 'banner';
  /** Whether its pictures load at once. */
  eager?: boolean;
}

/** Fills its parent with the group's image, over a cover that shows whenever the image does not. */
export function GroupCover(props: GroupCoverProps): ReactNode {
  const { group, variant = 'card', eager = variant === 'banner' } = props;
  const { background, emoji, spots } = composeCover(group.category, group.seriesId ?? group.id);
  return (
    <Ground style={{ background }}>
      <Collage emoji={emoji} spots={variant === 'thumbnail' ? LEAD_ALONE : spots} eager={eager} />
      {isWebAddress(group.imageUrl) && <Photo src={group.imageUrl} eager={eager} />}
    </Ground>
  );
}
