import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { inRoot } from './folders';
import { Problem } from './problem';

/** Importing the settings validates them. */
export async function checkSiteSettings(): Promise<void> {
  // The import would quietly spoil the accented letters of another encoding.
  if (!isUtf8(readFileSync(inRoot('functions/site.json')))) {
    throw new Problem('functions/site.json is not UTF-8 text. Save it as UTF-8.');
  }
  await import('../../functions/src/domain/site').catch((error: unknown) => {
    throw new Problem(error instanceof Error ? error.message : String(error));
  });
}
