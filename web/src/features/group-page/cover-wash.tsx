import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { inSize } from '@domain/pictures/picture-address';
import { coverOf } from '@/entities/group/compose-cover';
import { isWebAddress } from '@/lib/web-address';
import { tint } from '@/theme/tokens';

const Wash = styled('div')({
  position: 'absolute',
  inset: '0 0 auto',
  height: '36rem',
  overflow: 'hidden',
  maskImage: 'linear-gradient(rgb(0 0 0 / 0.85), transparent)',
  img: {
    width: '100%',
    height: '100%',
    scale: '1.4',
    filter: 'blur(64px)',
    // Only its colours, not its light and dark, so that text keeps its contrast over any photo.
    mixBlendMode: 'color',
    opacity: 0.5,
    'html:not([data-idle]) &': { display: 'none' },
  },
});

/** Tints the top of the page from the group's photo, or else from the hue of its cover. */
export function CoverWash({ group }: { group: Group }): ReactNode {
  const { imageUrl } = group;
  return (
    <Wash style={{ background: tint(coverOf(group).hue, 'wash') }}>
      {isWebAddress(imageUrl) && (
        <img alt="" loading="lazy" referrerPolicy="no-referrer" src={inSize(imageUrl, 'tiny')} />
      )}
    </Wash>
  );
}
