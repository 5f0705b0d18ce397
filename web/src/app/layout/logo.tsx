import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { SITE } from '@domain/site';
import { paths } from '@/lib/paths';
import { RADIUS, TARGET } from '@/theme/tokens';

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
  span: { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
}));

export function Logo(): ReactNode {
  return (
    <HomeLink to={paths.home}>
      <img src="/art/logo.webp" alt="" width={32} height={32} />
      <span>{SITE.name}</span>
    </HomeLink>
  );
}
