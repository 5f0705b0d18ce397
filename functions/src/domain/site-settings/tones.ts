export type Tone = 'wash' | 'ground' | 'glow' | 'ink';

/** The OKLCH lightness and chroma of each tone, as CSS writes them. */
export type Tones = Record<Tone, string>;

/** How each theme shades a hue. */
export const TONES: Record<'light' | 'dark', Tones> = {
  light: { wash: '0.95 0.035', ground: '0.8 0.125', glow: '0.92 0.08', ink: '0.43 0.11' },
  dark: { wash: '0.29 0.045', ground: '0.64 0.135', glow: '0.8 0.12', ink: '0.85 0.09' },
};
