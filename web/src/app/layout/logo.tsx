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
  // A wide logo gives way to the header's controls, as a long name does.
  ...(isWide && { img: { minWidth: 0, objectFit: 'contain' } }),
  // In CSS, because the server writes one page for both themes.
  ...(dark !== light && { '[data-theme="dark"] & img': { content: `url(${dark})` } }),
  span: { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
}));

export function Logo(): ReactNode {
  return (
    <HomeLink to={paths.home}>
      <img src={light} alt={isWide ? SITE.name : ''} width={width} height={height} />
      {!isWide && <span>{SITE.name}</span>}
    </HomeLink>
  );
}
