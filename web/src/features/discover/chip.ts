import { styled, type CSSObject, type Theme } from '@mui/material/styles';
import { RADIUS, TARGET } from '@/theme/tokens';

function chipStyles({ theme }: { theme: Theme }): CSSObject {
  const { text, background, secondary, primary } = theme.vars.palette;
  return {
    ...theme.typography.subtitle2,
    fontWeight: 500,
    position: 'relative',
    display: 'inline-flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: 5,
    minWidth: TARGET,
    maxWidth: '100%',
    height: TARGET,
    padding: '0 10px',
    border: `1px solid ${theme.alpha(text.primary, 0.2)}`,
    borderRadius: RADIUS.pill,
    color: text.primary,
    backgroundColor: background.paper,
    whiteSpace: 'nowrap',
    cursor: 'pointer',
    '@media (hover: hover)': { '&:hover': { borderColor: text.primary } },
    '&[aria-pressed="true"], &[data-on="true"]': {
      borderColor: secondary.main,
      color: secondary.contrastText,
      backgroundColor: secondary.main,
      '@media (forced-colors: active)': { borderWidth: 3 },
    },
    [theme.breakpoints.up('sm')]: { padding: '0 14px' },
    span: { overflow: 'hidden', textOverflow: 'ellipsis' },
    // Unseen and over the whole chip, so that the chip is as wide as the choice in force.
    select: {
      position: 'absolute',
      inset: -1,
      width: 'calc(100% + 2px)',
      opacity: 0,
      fontSize: 16,
      cursor: 'inherit',
    },
    '&:has(select:focus-visible)': { outline: `2px solid ${primary.main}`, outlineOffset: 2 },
  };
}

export const Chip = styled('button')(chipStyles);

export const ChipFrame = styled('div')(chipStyles);
