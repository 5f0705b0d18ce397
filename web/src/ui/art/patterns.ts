import { tint } from '@/theme/tokens';

// More grounds for artwork, like `backdrop`. They are sized in percent, to suit a thumbnail too.

const white = (alpha: number) => `rgb(255 255 255 / ${alpha})`;

const sweep = (hue: number) =>
  `linear-gradient(135deg, ${tint(hue - 14, 'ground')}, ${tint(hue + 22, 'ground')})`;

export function rays(hue: number, x: number, y: number): string {
  const beams = `${white(0)} 0deg 9.8deg, ${white(0.26)} 10deg 19.8deg, ${white(0)} 20deg`;
  return `repeating-conic-gradient(at ${x}% ${y}%, ${beams}), ${sweep(hue)}`;
}

export function night(hue: number, x: number, y: number): string {
  const glow = `oklch(0.6 0.15 ${hue + 20}), oklch(0.33 0.1 ${hue}) 50%, oklch(0.2 0.06 ${hue - 20})`;
  return `radial-gradient(circle at ${x + 14}% ${y}%, ${glow})`;
}

export function dots(hue: number): string {
  const dot = `radial-gradient(circle closest-side, ${white(0.6)} 26%, ${white(0)} 32%)`;
  return `${dot} 0 0 / 12.5% 16.67%, ${tint(hue, 'glow')}`;
}

export function stripes(hue: number): string {
  const bands = `${white(0)} 0% 5.9%, ${white(0.24)} 6% 11.9%, ${white(0)} 12%`;
  return `repeating-linear-gradient(125deg, ${bands}), ${sweep(hue)}`;
}

export function checks(hue: number): string {
  const band = `${white(0.25)} 50%, ${white(0)} 0`;
  return `linear-gradient(${band}) 0 0 / 100% 28.6%, linear-gradient(90deg, ${band}) 0 0 / 22.2%, ${sweep(hue)}`;
}
