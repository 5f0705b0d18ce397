import type { Overrides } from './overrides';
import { RADIUS } from './tokens';

export const fields: Overrides = {
  MuiFormLabel: {
    styleOverrides: {
      root: ({ theme }) => ({
        ...theme.typography.subtitle2,
        '&, &.Mui-focused, &.Mui-disabled': { color: theme.vars.palette.text.primary },
      }),
    },
  },
  // A label stands above its field at full size, rather than floating inside it.
  MuiInputLabel: {
    defaultProps: { shrink: true },
    styleOverrides: {
      root: {
        position: 'static',
        transform: 'none',
        maxWidth: 'none',
        marginBottom: 6,
        whiteSpace: 'normal',
      },
    },
  },
  MuiOutlinedInput: {
    styleOverrides: {
      root: ({ theme }) => ({
        borderRadius: RADIUS.control,
        backgroundColor: theme.vars.palette.background.paper,
        '&:has(input[readonly]), &.Mui-disabled': {
          backgroundColor: theme.vars.palette.action.hover,
          '&:not(.Mui-focused) fieldset': { borderColor: theme.vars.palette.divider },
        },
        '&.MuiInputBase-multiline': { padding: '12px 14px', textarea: { padding: 0 } },
      }),
      input: ({ theme }) => ({
        padding: '12.5px 14px',
        textOverflow: 'ellipsis',
        '&::placeholder': { color: theme.vars.palette.text.secondary, opacity: 0.9 },
      }),
      notchedOutline: ({ theme }) => ({
        top: 0,
        borderColor: theme.alpha(theme.vars.palette.text.primary, 0.48),
        legend: { display: 'none' },
      }),
    },
  },
  MuiFormHelperText: { styleOverrides: { root: { margin: '6px 0 0' } } },
};
