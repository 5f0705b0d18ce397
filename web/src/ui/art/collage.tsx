import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { emojiPath } from './emoji-path';

/** Where a piece lies: its centre and size in percent of the collage, and its turn in degrees. */
export type Spot = readonly [x: number, y: number, size: number, turn: number];

const Frame = styled('div')({
  position: 'absolute',
  inset: 0,
  containerType: 'size',
  pointerEvents: 'none',
  img: {
    position: 'absolute',
    // Sized by the shorter side, so that one arrangement suits a square and a banner.
    width: 'calc(var(--size) * min(1cqh, 0.8cqw))',
    aspectRatio: '1',
    translate: '-50% -50%',
    filter: 'drop-shadow(0 2.5cqmin 2.5cqmin rgb(30 10 50 / 0.22))',
  },
});

interface CollageProps {
  emoji: readonly string[];
  /** One for each emoji, in order; emoji left without a spot are not shown. */
  spots: readonly Spot[];
  /** Set where the collage is on the first screen. */
  eager?: boolean;
}

/** Emoji scattered over the nearest positioned ancestor. */
export function Collage({ emoji, spots, eager }: CollageProps): ReactNode {
  return (
    <Frame>
      {spots.slice(0, emoji.length).map(([x, y, size, turn], index) => (
        <img
          key={index}
          src={emojiPath(emoji[index] ?? '')}
          alt=""
          // The page about a lost connection has a collage too.
          onError={({ currentTarget }) => (currentTarget.hidden = true)}
          loading={eager ? 'eager' : 'lazy'}
          fetchPriority={eager && index === 0 ? 'high' : undefined}
          style={{ left: `${x}%`, top: `${y}%`, rotate: `${turn}deg`, ['--size' as string]: size }}
        />
      ))}
    </Frame>
  );
}
