import { styled } from '@mui/material/styles';
import { RADIUS } from '@/theme/tokens';

/** A label around a control of the browser's own, which works before any script has loaded. */
export const PlainField = styled('label')(({ theme }) => ({
  ...theme.typography.subtitle2,
  position: 'relative',
  display: 'grid',
  flex: '1 1 13rem',
  gap: 6,
  minWidth: 0,
  'input, select, textarea': {
    ...theme.typography.body1,
    width: '100%',
    height: 48,
    padding: '0 14px',
    appearance: 'none',
    border: `1px solid ${theme.alpha(theme.vars.palette.text.primary, 0.48)}`,
    borderRadius: RADIUS.control,
    color: theme.vars.palette.text.primary,
    backgroundColor: theme.vars.palette.background.paper,
  },
  select: { paddingRight: 38, textOverflow: 'ellipsis' },
  textarea: {
    height: 'auto',
    minHeight: 48,
    padding: '11px 14px',
    fieldSizing: 'content',
    resize: 'vertical',
  },
  svg: { position: 'absolute', right: 14, bottom: 15, pointerEvents: 'none' },
  '[aria-invalid="true"]': { borderColor: theme.vars.palette.error.main },
}));
