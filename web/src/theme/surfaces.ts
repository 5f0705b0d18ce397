import type { Overrides } from './overrides';
import { HAIRLINE, RADIUS } from './tokens';

/** What lies flat on the page. */
export const surfaces: Overrides = {
  MuiPaper: {
    defaultProps: { elevation: 0 },
    styleOverrides: {
      root: { backgroundImage: 'none' },
      rounded: { border: HAIRLINE, borderRadius: RADIUS.surface },
    },
  },
  MuiAccordion: {
    defaultProps: { disableGutters: true },
    styleOverrides: {
      root: {
        '&, &:first-of-type, &:last-of-type': { borderRadius: RADIUS.surface },
        '&::before': { display: 'none' },
      },
    },
  },
  MuiAccordionSummary: {
    styleOverrides: {
      root: ({ theme }) => ({
        ...theme.typography.h5,
        gap: 16,
        minHeight: 60,
        paddingInline: 20,
        borderRadius: RADIUS.surface,
        '&.Mui-focusVisible': { backgroundColor: 'transparent' },
      }),
    },
  },
  MuiAccordionDetails: { styleOverrides: { root: { padding: '0 20px 20px' } } },
  MuiAlert: {
    styleOverrides: {
      root: ({ theme, ownerState: { severity = 'success', variant } }) => ({
        borderRadius: RADIUS.control,
        ...(variant !== 'filled' && {
          color: theme.vars.palette.text.primary,
          backgroundColor: `color-mix(in srgb, ${theme.vars.palette[severity].main} 9%, ${theme.vars.palette.background.paper})`,
          borderColor: theme.alpha(theme.vars.palette[severity].main, 0.25),
        }),
      }),
      action: { alignItems: 'center', flexShrink: 0, marginBlock: -4, paddingTop: 0 },
    },
  },
  MuiSkeleton: {
    styleOverrides: {
      root: ({ theme }) => ({ backgroundColor: theme.vars.palette.action.selected }),
      rounded: { borderRadius: RADIUS.surface },
    },
  },
  MuiTypography: {
    defaultProps: { variantMapping: { subtitle1: 'p', subtitle2: 'p' } },
  },
};
