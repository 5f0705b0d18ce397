import { readdirSync, readFileSync } from 'node:fs';
import { inRoot } from '../lib/folders';

// Made from a string because TypeScript allows the `v` flag in a literal only from ES2024.
const EMOJI = new RegExp(String.raw`\p{RGI_Emoji}`, 'gv');

/** Every emoji in the web app's source, apart from its tests. */
export function usedEmoji(): string[] {
  const found = readdirSync(inRoot('web/src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) => readFileSync(inRoot('web/src', file), 'utf8').match(EMOJI) ?? []);
  return [...new Set(found)];
}
