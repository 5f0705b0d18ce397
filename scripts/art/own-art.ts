// What the settings change in web/public/art. A build writes it over its copy of that folder.
import { existsSync, readFileSync } from 'node:fs';
import { coverPath } from '../../functions/src/domain/groups/covers';
import { SITE } from '../../functions/src/domain/site';
import { ACCENT } from '../../functions/src/domain/site-settings/accent';
import { emojiPath } from '../../web/src/ui/art/emoji-path';
import { inRoot } from '../lib/folders';
import { Problem } from '../lib/problem';
import { markBadges } from './badges';
import { drawBadge } from './draw-badge';
import { drawCover, drawLogoCover, SAMPLER } from './draw-cover';
import { fetchEmojiSet } from './emoji-set';
import { drawLogos, readPicture } from './own-logo';

/** The whole set is fetched only for an emoji that the site does not come with. */
function pictureOf(emoji: string): Buffer {
  const file = inRoot(`web/public${emojiPath(emoji)}`);
  return existsSync(file) ? readFileSync(file) : fetchEmojiSet()(emoji);
}

function pictureFor(category: string, emoji: string): Buffer {
  try {
    return pictureOf(emoji);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw new Problem(`"emoji" of "${category}" in functions/site.json: ${error.message}`);
  }
}

/** Each picture by its address on the site. With the default settings there is none. */
export async function drawOwnArt(): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  for (const { name, hue, emoji } of SITE.categories) {
    const pictures = new Map(emoji.map((one) => [emojiPath(one), pictureFor(name, one)]));
    for (const [path, picture] of pictures) files.set(path, picture);
    files.set(coverPath(name), await drawCover({ hue }, [...pictures.values()]));
  }

  const ground = { hue: ACCENT.hue + ACCENT.artTurn, tones: ACCENT.light.tones };
  const logo = (await readPicture(SITE, 'logo')) ?? (await readPicture(SITE, 'icon'));
  if (logo) {
    files.set(coverPath('site'), await drawLogoCover(ground, logo.png, logo.ratio));
  } else if (SITE.accent) {
    files.set(coverPath('site'), await drawCover(ground, SAMPLER.map(pictureOf)));
    for (const badge of markBadges(ACCENT.mark)) {
      files.set(badge.path, await drawBadge(badge, pictureOf(badge.emoji)));
    }
  }
  return new Map([...files, ...(await drawLogos(SITE))]);
}
