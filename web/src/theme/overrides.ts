import type { ThemeOptions } from '@mui/material/styles';

/** A share of the theme's changes to MUI's components. */
export type Overrides = NonNullable<ThemeOptions['components']>;

// Tells MUI's types that `theme.vars` is always there.
declare module '@mui/material/styles' {
  interface CssThemeVariables {
    enabled: true;
  }
}
