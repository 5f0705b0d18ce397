import Button from '@mui/material/Button';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { useLanguage } from '@/locales/use-language';
import { ACCENT_HUE, RADIUS, tint } from '@/theme/tokens';
import type { Destination } from './links';

const Nav = styled('nav')(({ theme }) => ({
  display: 'grid',
  gap: 4,
  '.MuiButton-root': {
    justifyContent: 'flex-start',
    gap: 12,
    paddingInline: 14,
    borderRadius: RADIUS.control,
    color: theme.vars.palette.text.secondary,
    '&:hover': { color: theme.vars.palette.text.primary },
    '&[aria-current]': {
      color: theme.vars.palette.primary.main,
      backgroundColor: tint(ACCENT_HUE, 'wash'),
    },
  },
}));

interface NavListProps {
  label: string;
  links: readonly Destination[];
  /** Buttons to follow the links. */
  children?: ReactNode;
}

/** The column of links in a drawer or a sidebar. */
export function NavList({ label, links, children }: NavListProps): ReactNode {
  const { t } = useLanguage();
  return (
    <Nav aria-label={label}>
      {links.map((link) => (
        <Button key={link.to} component={NavLink} to={link.to} end={link.end}>
          <link.icon size={20} />
          {t(link.label)}
        </Button>
      ))}
      {children}
    </Nav>
  );
}
