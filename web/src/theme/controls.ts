import type { Overrides } from './overrides';
import { RADIUS, TARGET } from './tokens';

export const controls: Overrides = {
  MuiButtonBase: { defaultProps: { disableRipple: true } },
  MuiButton: {
    defaultProps: { disableElevation: true },
    styleOverrides: {
      root: {
        minHeight: TARGET,
        borderRadius: RADIUS.pill,
        padding: '8px 20px',
        textAlign: 'center',
      },
      sizeSmall: { paddingInline: 14, fontSize: '0.875rem' },
      sizeLarge: { minHeight: 52, paddingInline: 28, fontSize: '1rem' },
      outlined: ({ theme, ownerState }) =>
        ownerState.color !== 'error' && {
          color: theme.vars.palette.text.primary,
          backgroundColor: theme.vars.palette.background.paper,
          borderColor: theme.alpha(theme.vars.palette.text.primary, 0.2),
          '&:hover': { borderColor: theme.vars.palette.text.primary },
        },
    },
  },
  MuiIconButton: { styleOverrides: { root: { minWidth: TARGET, minHeight: TARGET } } },
  MuiLink: {
    styleOverrides: { root: { fontWeight: 600, textUnderlineOffset: 3, borderRadius: 4 } },
  },
  MuiRadio: { styleOverrides: { root: { padding: 10 } } },
  MuiCheckbox: { styleOverrides: { root: { padding: 10 } } },
  MuiSwitch: {
    styleOverrides: {
      root: { width: 62, height: TARGET, padding: 10 },
      switchBase: ({ theme }) => ({
        padding: 13,
        color: theme.vars.palette.background.paper,
        '&.Mui-checked': {
          transform: 'translateX(18px)',
          color: theme.vars.palette.background.paper,
        },
        '&.Mui-checked + .MuiSwitch-track': { backgroundColor: theme.vars.palette.primary.main },
      }),
      thumb: { width: 18, height: 18, boxShadow: 'none' },
      track: ({ theme }) => ({
        borderRadius: RADIUS.pill,
        backgroundColor: theme.vars.palette.text.disabled,
        opacity: 1,
      }),
    },
  },
  MuiTabs: {
    styleOverrides: {
      root: ({ theme }) => ({ boxShadow: `inset 0 -1px ${theme.vars.palette.divider}` }),
      indicator: { height: 3, borderRadius: '3px 3px 0 0' },
    },
  },
};
