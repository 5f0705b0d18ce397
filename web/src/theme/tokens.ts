import { ACCENT } from '@domain/site-settings/accent';
import type { Tone } from '@domain/site-settings/tones';

export const RADIUS = { control: '12px', surface: '16px', feature: '28px', pill: '999px' } as const;

/** The least width and height of anything that is pressed, in pixels. */
export const TARGET = 44;

/** Set in global-styles.ts: it differs by screen size. */
export const HEADER_HEIGHT = 'var(--header-height)';

/** How much of the window a bar at its bottom covers. The bar sets it; the page makes room. */
export const BOTTOM_BAR_PROPERTY = '--bottom-bar-height';

export const HAIRLINE = '1px solid var(--mui-palette-divider)';

/** For what floats over the page. What lies on it has a hairline instead. */
export const FLOATING_SHADOW = '0 12px 32px -12px rgb(30 20 50 / 0.28)';

export const REDUCED_MOTION = '@media (prefers-reduced-motion: reduce)';

/** The hue of the accent colour. It is no number, because a dull accent has dull tints. */
export const ACCENT_HUE = 'accent';

export type Hue = number | typeof ACCENT_HUE;

/**
 * A hue of the colour wheel as the current theme shades it. OKLCH keeps lightness even from hue
 * to hue, so `ink` can be read on any `wash`.
 */
export function tint(hue: Hue, tone: Tone, turn = 0): string {
  return hue === ACCENT_HUE
    ? `oklch(var(--accent-${tone}) ${ACCENT.hue + turn})`
    : `oklch(var(--tint-${tone}) ${hue + turn})`;
}

/** The hues that say how things stand. */
export const HUES = { info: ACCENT_HUE, good: 155, pending: 70, bad: 20 } as const;

/** A window lower than this, such as a phone's held sideways, has no room for what stays in view. */
export const LOW_WINDOW_PX = 500;

/** Keeps a pile of accents from running over its neighbours, and leaves room for real ones. */
export const CLIPPED_INK = { clipPath: 'inset(-0.3em)' } as const;
