import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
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
    execSync(command, { cwd: folder, stdio: 'inherit' });
  }

  return (emoji) => {
    const name = Array.from(emoji, (char) => char.codePointAt(0)?.toString(16)).join('-');
    const file = join(pictures, `${name}.webp`);
    if (!existsSync(file)) throw new Problem(`Fluent Emoji has no picture of ${emoji} (${name}).`);
    return readFileSync(file);
  };
}
