import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { sizedFor } from '@/entities/picture/sized-for';
import { pick } from '@/lib/pick';
import { isWebAddress } from '@/lib/web-address';
import { DISPLAY_FONT } from '@/theme/typography';
import { backdrop } from '@/ui/art/backdrop';
import { Photo } from '@/ui/photo';

const GROUNDS = [18, 45, 78, 138, 165, 195, 222, 262, 300, 350];

const Frame = styled('span')(({ theme }) => ({
  position: 'relative',
  display: 'inline-grid',
  placeItems: 'center',
  flexShrink: 0,
  overflow: 'hidden',
  borderRadius: '24%',
  color: theme.vars.palette.grey[900],
  fontFamily: DISPLAY_FONT,
  fontWeight: 700,
  letterSpacing: '-0.04em',
  lineHeight: 1,
  verticalAlign: 'middle',
  // Drawn, so that the letters are no part of the page's text.
  '&::before': { content: 'attr(data-initials)' },
}));

/** The hue of a club's stand-in picture, which its page shares. */
export function clubHue(clubId: string): number {
  return pick(GROUNDS, clubId);
}

function initialsOf(name: string): string {
  const initials = name.split(/\s+/).map((word) => /[\p{L}\p{N}]/u.exec(word)?.[0] ?? '');
  return initials.filter(Boolean).slice(0, 2).join('').toUpperCase();
}

interface Props {
  club: Pick<Club, 'id' | 'name' | 'imageUrl'>;
  size?: number;
  eager?: boolean;
}

/** Decorative: show the club's name beside it. Its initials stand in for a picture. */
export function ClubPicture({ club, size = 40, eager }: Props): ReactNode {
  const background = backdrop(clubHue(club.id), 30, 25);
  return (
    <Frame
      aria-hidden
      data-initials={initialsOf(club.name)}
      style={{ width: size, height: size, fontSize: size * 0.42, background }}
    >
      {isWebAddress(club.imageUrl) && <Photo src={sizedFor(club.imageUrl, size)} eager={eager} />}
    </Frame>
  );
}
