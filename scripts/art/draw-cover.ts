import type { Page } from '@playwright/test';

/** The size that chats and social sites show a link's picture at. */
const PREVIEW_SIZE = { width: 1200, height: 630 };

/** Centre, size and turn of each. The lead is in the middle, where a square crop keeps it. */
const SPOTS = [
  [50, 50, 58, -6],
  [25, 62, 34, -14],
  [75, 40, 36, 12],
  [12, 28, 22, 10],
  [88, 74, 24, -10],
] as const;

/** A picture for link previews: these emoji on a ground of this hue. */
export async function drawCover(page: Page, hue: number, emoji: Buffer[]): Promise<Buffer> {
  const pictures = SPOTS.map(([x, y, size, turn], index) => {
    const source = `data:image/webp;base64,${emoji[index]?.toString('base64') ?? ''}`;
    return `<img src="${source}" style="left:${x}%;top:${y}%;height:${size}%;rotate:${turn}deg">`;
  });
  await page.setViewportSize(PREVIEW_SIZE);
  await page.setContent(`<style>
    html { height: 100%; overflow: hidden; background:
      radial-gradient(circle, oklch(0.92 0.08 ${hue + 15}), transparent 60%),
      linear-gradient(135deg, oklch(0.8 0.125 ${hue - 14}), oklch(0.8 0.125 ${hue + 22})) }
    img { position: absolute; translate: -50% -50%;
      filter: drop-shadow(0 16px 16px rgb(30 10 50 / 0.22)) }
  </style>${pictures.join('')}`);
  return page.screenshot({ type: 'jpeg', quality: 82 });
}
