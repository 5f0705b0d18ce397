import type { Accent } from './derive-accent';
import { TONES } from './tones';

/** For a site that names none. It is also what the committed art is drawn in. */
export const DEFAULT_ACCENT: Accent = {
  hue: 292,
  artTurn: 14,
  mark: ['#7d5cff', '#3f1fb8'],
  hero: ['oklch(0.74 0.16 337 / 0.9)', 'oklch(0.33 0.14 284)', 'oklch(0.5 0.19 300)'],
  veil: '220 205 255',
  light: {
    main: '#5a35e0',
    hover: '#4724c2',
    onMain: '#ffffff',
    mailWash: '#f4f0ff',
    tones: TONES.light,
  },
  dark: {
    main: '#b7a5ff',
    hover: '#cbbeff',
    onMain: '#1b1040',
    mailWash: '#2b2540',
    tones: TONES.dark,
  },
};
