import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../lib/folders';
import { Problem } from '../lib/problem';

/** Microsoft's Fluent Emoji as 256 px WebP. At 16 MB it is fetched here, not by every install. */
const PACKAGE = '@lobehub/fluent-emoji-3d';
const VERSION = '1.1.0';

/** Fetches the set unless it is at hand, and gives a way to look up an emoji's picture. */
export function fetchEmojiSet(): (emoji: string) => Buffer {
  const folder = scratch(`fluent-emoji-${VERSION}`);
  const pictures = join(folder, 'node_modules', PACKAGE, 'assets');
  if (!existsSync(pictures)) {
    mkdirSync(folder, { recursive: true });
    const command = `npm install --prefix . --ignore-scripts --no-audit ${PACKAGE}@${VERSION}`;
    const { status } = spawnSync(command, { cwd: folder, shell: true, stdio: 'inherit' });
    if (status !== 0) throw new Problem('The emoji could not be fetched. npm says why above.');
  }

  // A keyboard may leave out the sign that asks for an emoji's coloured form.
  const plain = (file: string) => file.replaceAll('-fe0f', '');
  const files = readdirSync(pictures);
  return (emoji) => {
    const name = Array.from(emoji, (char) => char.codePointAt(0)?.toString(16)).join('-');
    const file = files.find((one) => plain(one) === plain(`${name}.webp`));
    if (!file) throw new Problem(`Fluent Emoji has no picture of ${emoji} (${name}).`);
    return readFileSync(join(pictures, file));
  };
}
