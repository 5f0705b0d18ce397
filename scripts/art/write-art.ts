import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Writes pictures, given by their addresses on the site, into a folder that is served. */
export function writeArt(folder: string, pictures: Map<string, Buffer>): void {
  for (const [path, picture] of pictures) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, picture);
  }
}
