import '@fontsource/bricolage-grotesque/700.css';
import CssBaseline from '@mui/material/CssBaseline';
import { createTheme, ThemeProvider } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { controls } from './controls';
import { fields } from './fields';
import { globalStyles } from './global-styles';
import { overlays } from './overlays';
import { darkPalette, lightPalette } from './palette';
import { surfaces } from './surfaces';
import { typography } from './typography';

const theme = createTheme({
  cssVariables: { colorSchemeSelector: '[data-theme="%s"]' },
  colorSchemes: { light: { palette: lightPalette }, dark: { palette: darkPalette } },
  breakpoints: { values: { xs: 0, sm: 600, md: 840, lg: 1024, xl: 1280 } },
  focusVisible: true,
  motion: { reducedMotion: 'system' },
  typography,
  components: {
    MuiCssBaseline: { styleOverrides: globalStyles },
    ...controls,
    ...fields,
    ...surfaces,
    ...overlays,
  },
});

export function AppTheme({ children }: { children: ReactNode }): ReactNode {
  return (
    <ThemeProvider
      theme={theme}
      defaultMode="light"
      modeStorageKey="theme"
      disableTransitionOnChange
      // Otherwise its context changes on mounting, and React must take over the whole page at once.
      noSsr
    >
      <CssBaseline enableColorScheme />
      {children}
    </ThemeProvider>
  );
}
