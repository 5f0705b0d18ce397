import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { SITE } from '@domain/site';
import { LOGO } from '@domain/site-settings/logo';
import { paths } from '@/lib/paths';
import { RADIUS, TARGET } from '@/theme/tokens';

const { light, dark, width, height, isWide } = LOGO;

const HomeLink = styled(Link)(({ theme }) => ({
  ...theme.typography.h3,
  display: 'inline-flex',
  alignItems: 'center',
  gap: 8,
  minWidth: 0,
  minHeight: TARGET,
  borderRadius: RADIUS.control,
  color: 'inherit',
  fontWeight: 800,
  textDecoration: 'none',
  // A wide logo gives way to the header's controls.
  img: isWide ? { minWidth: 0, objectFit: 'contain' } : { flexShrink: 0 },
  // In CSS, because the server writes one page for both themes.
  ...(dark !== light && { '[data-theme="dark"] & img': { content: `url(${dark})` } }),
}));

const ROW = `max(${TARGET}px, 1.2em)`;

/** A name that does not fit drops to a second row, which is cut off but still read aloud. */
const OneRowLink = styled(HomeLink)({
  flexWrap: 'wrap',
  height: ROW,
  overflowY: 'clip',
  img: { marginBlock: `calc((${ROW} - ${height}px) / 2)` },
  span: { overflow: 'hidden', whiteSpace: 'nowrap' },
});

/** Where a long name does not fit, the picture stands alone, unless the name `wraps`. */
export function Logo({ wraps = false }: { wraps?: boolean }): ReactNode {
  const Home = wraps ? HomeLink : OneRowLink;
  return (
    <Home to={paths.home}>
      <img src={light} alt={isWide ? SITE.name : ''} width={width} height={height} />
      {!isWide && <span>{SITE.name}</span>}
    </Home>
  );
}
