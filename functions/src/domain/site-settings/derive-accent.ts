import { clampChroma, formatHex, interpolate, oklch, wcagContrast } from 'culori';
import { TONES, type Tone, type Tones } from './tones';

/** The accent in one theme. Colours have six digits, because Outlook reads no other form. */
export interface Shades {
  /** For buttons, links and focus rings. */
  main: string;
  hover: string;
  /** For text on those two. */
  onMain: string;
  mailWash: string;
  tones: Tones;
}

export interface Accent {
  hue: number;
  /** How far the hue of artwork's ground is turned from it. */
  artTurn: number;
  /** The two ends of the gradient behind the site's mark. */
  mark: [string, string];
  /** The first slide's glow, and the two ends of its gradient. */
  hero: [string, string, string];
  /** The red, green and blue of what lightens a hovered row in the dark theme. */
  veil: string;
  light: Shades;
  dark: Shades;
}

/** WCAG's AA for text, which is more than it asks of a focus ring. */
const READABLE = 4.5;

/** Of web/src/theme/palette.ts: what pills lie on, and the surface with the least contrast. */
const SURFACES = { light: ['#fbf8f3', '#eee9e1'], dark: ['#1f1c26', '#36333f'] } as const;

/** A colour with this chroma gets tints as strong as a category's. A duller one gets duller tints. */
const VIVID = 0.13;

const AMBER = 68;

/** Shades of one colour for both themes. The light one moves it no further than legibility needs. */
export function deriveAccent(hex: string): Accent {
  const { l: lightness = 0, c: chroma = 0, h = 0 } = oklch(hex) ?? {};
  const hue = Math.round(h * 10) / 10;
  const vividness = Math.min(1, chroma / VIVID);

  const inGamut = (l: number, c: number, turn = 0) =>
    clampChroma({ mode: 'oklch', l, c, h: hue + turn }, 'oklch');
  // Darkened as it is, yellow turns olive. Led toward amber, it stays gold.
  const isYellow = hue > AMBER && hue < 115;
  const toAmber = (l: number) =>
    isYellow ? (AMBER - hue) * Math.min(1, Math.max(0, lightness - l) * 2.5) : 0;
  const shade = (l: number, c: number, turn = 0) => formatHex(inGamut(l, c, turn + toAmber(l)));

  function tones(theme: keyof typeof TONES): Tones {
    const tone = (name: Tone) => {
      const [l = 0, c = 0] = TONES[theme][name].split(' ').map(Number);
      return `${l} ${inGamut(l, c * vividness).c.toFixed(3)}`;
    };
    return { wash: tone('wash'), ground: tone('ground'), glow: tone('glow'), ink: tone('ink') };
  }

  function shades(theme: keyof typeof TONES, start: number, c: number, onMain: string): Shades {
    const own = tones(theme);
    const wash = formatHex(`oklch(${own.wash} ${hue})`) ?? '';
    const [page] = SURFACES[theme];
    // Pills and alerts lie on a tenth of their own colour.
    const isReadable = (main: string) =>
      [...SURFACES[theme], wash, onMain, formatHex(interpolate([page, main])(0.1))].every(
        (other) => wcagContrast(main, other) >= READABLE,
      );

    const away = theme === 'light' ? -1 : 1;
    let l = start;
    while (!isReadable(shade(l, c))) l += away * 0.005;
    // Near black there is no darker shade that anyone could tell from it.
    const hover = l < 0.3 ? 0.38 : l + away * 0.06;
    return { main: shade(l, c), hover: shade(hover, c), onMain, mailWash: wash, tones: own };
  }

  // On a dark page a strong colour glares, and a middling grey looks disabled.
  const pale = Math.min(0.88, Math.max(lightness, chroma < 0.03 ? 0.88 : 0.77));
  const markLightness = Math.min(0.82, Math.max(0.35, lightness));
  const veil = shade(0.88, 0.07 * vividness).match(/\w\w/g) ?? [];
  return {
    hue,
    artTurn: isYellow ? (AMBER - hue) / 2 : 0,
    mark: [shade(markLightness + 0.09, chroma), shade(markLightness - 0.09, chroma)],
    hero: [
      `${shade(0.76, 0.16 * vividness)}e6`,
      shade(0.33, 0.14 * vividness, -8),
      shade(0.5, 0.19 * vividness),
    ],
    veil: veil.map((digits) => parseInt(digits, 16)).join(' '),
    light: shades('light', lightness, chroma, '#ffffff'),
    dark: shades('dark', pale, Math.min(chroma, 0.15), shade(0.22, 0.08 * vividness)),
  };
}
