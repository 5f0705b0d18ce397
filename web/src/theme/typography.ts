import type { CSSProperties, TypographyVariantsOptions } from '@mui/material/styles';

export const TEXT_FONT = 'system-ui, -apple-system, "Segoe UI", Roboto, Arial, sans-serif';

export const DISPLAY_FONT = `"Bricolage Grotesque", ${TEXT_FONT}`;

function heading(fontSize: string, lineHeight: number, letterSpacing: string): CSSProperties {
  return {
    fontFamily: DISPLAY_FONT,
    fontWeight: 700,
    fontSize,
    lineHeight,
    letterSpacing,
    wordSpacing: '0.08em',
  };
}

export const typography: TypographyVariantsOptions = {
  fontFamily: TEXT_FONT,
  h1: heading('clamp(1.875rem, 1.45rem + 1.8vw, 2.75rem)', 1.1, '-0.03em'),
  h2: heading('clamp(1.5rem, 1.3rem + 0.9vw, 2rem)', 1.15, '-0.025em'),
  h3: heading('1.375rem', 1.2, '-0.02em'),
  h4: heading('1.1875rem', 1.25, '-0.015em'),
  h5: heading('1.0625rem', 1.3, '-0.01em'),
  h6: heading('1rem', 1.35, '-0.005em'),
  subtitle1: { fontSize: '1rem', fontWeight: 600, lineHeight: 1.4 },
  subtitle2: { fontSize: '0.875rem', fontWeight: 600, lineHeight: 1.4 },
  body1: { fontSize: '1rem', lineHeight: 1.6 },
  body2: { fontSize: '0.875rem', lineHeight: 1.5 },
  caption: { fontSize: '0.8125rem', lineHeight: 1.4 },
  button: { fontSize: '0.9375rem', fontWeight: 600, lineHeight: 1.25, textTransform: 'none' },
};
