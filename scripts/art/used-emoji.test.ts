import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { emojiPath } from '../../web/src/ui/art/emoji-path';
import { AVATAR_PATHS } from '../../web/src/entities/person/avatars';
import { inRoot } from '../lib/folders';
import { usedEmoji } from './used-emoji';

test('every emoji and avatar of the site has its picture, or else `npm run art` is due', () => {
  expect(usedEmoji()).toContain('🎨');
  const paths = [...usedEmoji().map(emojiPath), ...AVATAR_PATHS];
  expect(paths.filter((path) => !existsSync(inRoot(`web/public${path}`)))).toEqual([]);
});
