import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { sizedFor } from '@/entities/picture/sized-for';
import { pick } from '@/lib/pick';
import { isWebAddress } from '@/lib/web-address';
import { tint } from '@/theme/tokens';
import { Photo } from '@/ui/photo';

const HUES = [20, 70, 150, 200, 250, 300, 345];

const Circle = styled('span')({
  position: 'relative',
  display: 'inline-block',
  flexShrink: 0,
  overflow: 'hidden',
  borderRadius: '50%',
  verticalAlign: 'middle',
  svg: { display: 'block' },
});

interface PersonAvatarProps {
  name: string | null | undefined;
  photo: string | null | undefined;
  size?: number;
}

/** Decorative: show the person's name beside it, or label the control that holds it. */
export function PersonAvatar({ name, photo, size = 40 }: PersonAvatarProps): ReactNode {
  const hue = pick(HUES, name ?? '');
  return (
    <Circle aria-hidden style={{ width: size, height: size, background: tint(hue, 'wash') }}>
      <svg viewBox="0 0 40 40" style={{ fill: tint(hue, 'ink'), fillOpacity: 0.55 }}>
        <circle cx="20" cy="16" r="7" />
        <circle cx="20" cy="40" r="14" />
      </svg>
      {photo && isWebAddress(photo) && <Photo src={sizedFor(photo, size)} />}
    </Circle>
  );
}
