import type { PaletteOptions } from '@mui/material/styles';
import { ACCENT } from '@domain/site-settings/accent';

const { light, dark, veil } = ACCENT;

/** Ink on warm paper. */
export const lightPalette: PaletteOptions = {
  primary: { main: light.main, dark: light.hover, contrastText: light.onMain },
  secondary: { main: '#211c29', dark: '#3d3648', contrastText: '#fff' },
  success: { main: '#146c43' },
  warning: { main: '#9a4a00', light: '#e5760b' },
  error: { main: '#bf2338' },
  info: { main: light.main },
  background: { default: '#fbf8f3', paper: '#fff' },
  text: { primary: '#211c29', secondary: '#635c6b', disabled: '#857e8c' },
  divider: '#e8e2d9',
  action: {
    active: '#4b4455',
    hover: 'rgb(70 45 20 / 0.05)',
    selected: 'rgb(70 45 20 / 0.08)',
    disabled: '#635c6b',
    disabledBackground: '#eee9e1',
  },
};

/** Plum at night: surfaces grow lighter as they come nearer, and colours are softened. */
export const darkPalette: PaletteOptions = {
  primary: { main: dark.main, dark: dark.hover, contrastText: dark.onMain },
  secondary: { main: '#f4f0ea', dark: '#dad4e0', contrastText: '#211c29' },
  success: { main: '#74d6a0' },
  warning: { main: '#ffbb70', light: '#ffad55' },
  error: { main: '#ff98a2', dark: '#ffb3ba', contrastText: '#3d0810' },
  info: { main: dark.main },
  background: { default: '#15131a', paper: '#1f1c26' },
  text: { primary: '#f4f0ea', secondary: '#b0a9ba', disabled: '#7f788a' },
  divider: '#332f3d',
  action: {
    active: '#d3cddb',
    hover: `rgb(${veil} / 0.07)`,
    selected: `rgb(${veil} / 0.12)`,
    disabled: '#b0a9ba',
    disabledBackground: '#2e2a37',
  },
};
