// Redraws web/public/art. Its output is committed, so run it only after changing an emoji.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { chromium } from '@playwright/test';
import { CATEGORIES } from '../functions/src/domain/groups/categories';
import { CATEGORY_ART } from '../web/src/entities/category/category-art';
import { coverPath } from '../functions/src/domain/groups/covers';
import { emojiPath } from '../web/src/ui/art/emoji-path';
import { drawBadge } from './art/draw-badge';
import { drawCover } from './art/draw-cover';
import { fetchEmojiSet } from './art/emoji-set';
import { BADGES } from './art/badges';
import { usedEmoji } from './art/used-emoji';
import { findBrowser } from './lib/browser';
import { inRoot } from './lib/folders';

const pictureOf = fetchEmojiSet();
const files = new Map(usedEmoji().map((emoji) => [emojiPath(emoji), pictureOf(emoji)]));

const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  const page = await browser.newPage();
  for (const badge of BADGES) {
    files.set(badge.path, await drawBadge(page, badge, pictureOf(badge.emoji)));
  }
  for (const category of CATEGORIES) {
    const { hue, emoji } = CATEGORY_ART[category];
    files.set(coverPath(category), await drawCover(page, hue, emoji.map(pictureOf)));
  }
  const sampler = ['🪁', '🎨', '🎲', '📷', '📚'].map(pictureOf);
  files.set(coverPath('site'), await drawCover(page, 290, sampler));
} finally {
  await browser.close();
}

rmSync(inRoot('web/public/art/emoji'), { recursive: true, force: true });
for (const [path, picture] of files) {
  const file = inRoot(`web/public${path}`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, picture);
}
console.log(`Wrote ${files.size} pictures to web/public/art.`);
