import type { CSSObject, Theme } from '@mui/material/styles';
import { ACCENT } from '@domain/site-settings/accent';
import { TONES, type Tones } from '@domain/site-settings/tones';
import { BOTTOM_BAR_PROPERTY, CLIPPED_INK, HEADER_HEIGHT, REDUCED_MOTION } from './tokens';

const bottomBar = `var(${BOTTOM_BAR_PROPERTY}, 0px)`;

const BELOW_THE_FOLD = '[data-below-fold], article:nth-of-type(n + 3)';
const WAITING_ART = `:is(${BELOW_THE_FOLD}) img[loading="lazy"], [inert] :is(img, [aria-hidden])`;

const INLINE = ':is(a, span, strong)';

/** What users wrote is marked with its direction. Within a line, the line is clipped instead. */
const USERS_TEXT = `[dir="auto"]:not(${INLINE}, input, textarea), :has(> bdi, > ${INLINE}[dir="auto"])`;

/** The lightness and chroma of each tone of `tint`. */
function toneProperties(theme: keyof typeof TONES): CSSObject {
  const named = (prefix: string, tones: Tones) =>
    Object.entries(tones).map(([tone, value]) => [`--${prefix}-${tone}`, value] as const);
  return Object.fromEntries([
    ...named('tint', TONES[theme]),
    ...named('accent', ACCENT[theme].tones),
  ]);
}

export function globalStyles(theme: Omit<Theme, 'components'>): CSSObject {
  return {
    html: {
      '--header-height': '64px',
      [theme.breakpoints.up('lg')]: { '--header-height': '76px' },
      // Whatever takes the focus is scrolled clear of the fixed bars.
      scrollPaddingTop: `calc(${HEADER_HEIGHT} + 16px)`,
      scrollPaddingBottom: `calc(${bottomBar} + 16px)`,
    },
    ':root, [data-theme="light"]': toneProperties('light'),
    '[data-theme="dark"]': toneProperties('dark'),
    body: { overflowWrap: 'anywhere', paddingBottom: bottomBar },
    // A long German word in a large heading is wider than a phone.
    ':lang(de):is(h1, h2, h3):not([dir])': { hyphens: 'auto', hyphenateLimitChars: '12 5 5' },
    [USERS_TEXT]: CLIPPED_INK,
    // The server writes one page for everyone, and index.html marks a member's before it is painted.
    'html[data-signed-in] [data-visitors-only]': { display: 'none' },
    // On a phone, what lies below the first screen must not hold up what is on it.
    '@media (max-width: 599px)': {
      // Only on arrival: with heights guessed, Back would not find its place again.
      [`html:not([data-moved-on]) :is(${BELOW_THE_FOLD})`]: {
        contentVisibility: 'auto',
        containIntrinsicHeight: 'auto 480px',
        overflowClipMargin: '8px',
      },
      '@media (scripting: enabled)': {
        [`html:not([data-idle]) :is(${WAITING_ART})`]: {
          display: 'none',
        },
      },
    },
    ':focus-visible': { outline: `2px solid ${theme.vars.palette.primary.main}`, outlineOffset: 2 },
    '.lucide': { flexShrink: 0 },
    [REDUCED_MOTION]: {
      '*, ::before, ::after': {
        animationDuration: '0.01ms !important',
        animationIterationCount: '1 !important',
        // Above zero, every element would pass an inherited colour on a frame late.
        transitionDuration: '0s !important',
      },
    },
  };
}
