import { tint } from '@/theme/tokens';

/** Faint discs that spread from a point, as a background layer. */
function ripples(centre: string): string {
  const disc = (from: number, to: number, alpha: number) =>
    `rgb(255 255 255 / ${alpha}) ${from + 0.2}% ${to}%`;
  const discs = [disc(0, 34, 0.2), disc(34, 54, 0.12), disc(54, 76, 0.06), disc(76, 100, 0)];
  return `radial-gradient(circle at ${centre}, ${discs.join()})`;
}

/** A coloured ground for artwork, lit from a point given in percent. */
export function backdrop(hue: number, x = 50, y = 50): string {
  return [
    ripples(`${x}% ${y}%`),
    `radial-gradient(circle at ${x}% ${y}%, ${tint(hue + 15, 'glow')}, transparent 60%)`,
    `linear-gradient(135deg, ${tint(hue - 14, 'ground')}, ${tint(hue + 22, 'ground')})`,
  ].join();
}
