// Redraws web/public/art. Its output is committed, so run it only after changing an emoji.
import { rmSync } from 'node:fs';
import { coverPath } from '../functions/src/domain/groups/covers';
import { DEFAULT_ACCENT } from '../functions/src/domain/site-settings/default-accent';
import { BUILT_IN_ART } from '../web/src/entities/category/built-in-art';
import { emojiPath } from '../web/src/ui/art/emoji-path';
import { AVATAR_BADGES, markBadges } from './art/badges';
import { drawBadge } from './art/draw-badge';
import { drawCover, SAMPLER } from './art/draw-cover';
import { fetchEmojiSet } from './art/emoji-set';
import { usedEmoji } from './art/used-emoji';
import { writeArt } from './art/write-art';
import { inRoot } from './lib/folders';

const pictureOf = fetchEmojiSet();
// A build redraws the mark and the site's cover from the sampler, in an operator's colour.
const emoji = [...usedEmoji(), ...SAMPLER];
const files = new Map(emoji.map((one) => [emojiPath(one), pictureOf(one)]));

for (const badge of [...AVATAR_BADGES, ...markBadges(DEFAULT_ACCENT.mark)]) {
  files.set(badge.path, await drawBadge(badge, pictureOf(badge.emoji)));
}
for (const [category, art] of Object.entries(BUILT_IN_ART)) {
  files.set(coverPath(category), await drawCover(art, art.emoji.map(pictureOf)));
}
files.set(coverPath('site'), await drawCover({ hue: DEFAULT_ACCENT.hue }, SAMPLER.map(pictureOf)));

rmSync(inRoot('web/public/art/emoji'), { recursive: true, force: true });
writeArt(inRoot('web/public'), files);
console.log(`Wrote ${files.size} pictures to web/public/art.`);
