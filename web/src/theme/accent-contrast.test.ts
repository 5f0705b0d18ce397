import { formatHex, interpolate, oklch, wcagContrast } from 'culori';
import { expect, test } from 'vitest';
import { DEFAULT_ACCENT } from '@domain/site-settings/default-accent';
import { deriveAccent, type Accent } from '@domain/site-settings/derive-accent';
import { darkPalette, lightPalette } from './palette';

const STEPS = ['00', '08', '33', '66', '80', '99', 'cc', 'f7', 'ff'];
const COLOURS = STEPS.flatMap((r) => STEPS.flatMap((g) => STEPS.map((b) => `#${r}${g}${b}`)));

const mix = (ground: string, colour: string, share: number) =>
  formatHex(interpolate([ground, colour])(share));

/** Each colour of text with a ground that it is shown on. */
function pairsOf(accent: Accent): [text: string, ground: string][] {
  const inThemes = Object.entries({ light: lightPalette, dark: darkPalette }).flatMap(
    ([theme, { background, action, text }]) => {
      const { main, hover, onMain, mailWash, tones } = accent[theme];
      const [wash, ink] = [tones.wash, tones.ink].map((tone) =>
        formatHex(`oklch(${tone} ${accent.hue})`),
      );
      const grounds = [background.default, background.paper, action.disabledBackground, wash];
      const pill = mix(background.paper, main, 0.1);
      return [
        ...[...grounds, pill, mix(background.default, main, 0.1)].map((ground) => [main, ground]),
        [onMain, main],
        [onMain, hover],
        [ink, wash],
        [text.secondary, wash],
        [text.primary, mailWash],
      ];
    },
  );
  return [...inThemes, ...accent.hero.slice(1).map((ground) => ['#fff', formatHex(ground)])];
}

const unreadable = (accent: Accent) =>
  pairsOf(accent).filter(([text, ground]) => wcagContrast(text, ground) < 4.5);

test('whatever the accent, text in it and on it reaches AA in both themes', () => {
  expect(COLOURS.filter((colour) => unreadable(deriveAccent(colour)).length > 0)).toEqual([]);
  expect(unreadable(DEFAULT_ACCENT)).toEqual([]);
});

test('the same rule refuses yellow as it comes', () => {
  const { light } = DEFAULT_ACCENT;
  expect(unreadable({ ...DEFAULT_ACCENT, light: { ...light, main: '#ffd400' } })).not.toEqual([]);
});

test('a colour that can be read stays as it is, and another keeps its hue', () => {
  expect(deriveAccent('#005A9C').light.main).toBe('#005a9c');
  const { light, dark } = deriveAccent('#3ddc84');
  for (const { main } of [light, dark]) expect(oklch(main).h).toBeCloseTo(oklch('#3ddc84').h, -0.5);
});

test('a grey accent has grey tints', () => {
  const { light, dark, hero } = deriveAccent('#808080');
  const tints = [light, dark].flatMap(({ tones }) => Object.values(tones));
  const colours = [...tints.map((tone) => `oklch(${tone} 0)`), light.main, dark.main, ...hero];
  expect(colours.filter((colour) => oklch(colour).c > 0.001)).toEqual([]);
});
