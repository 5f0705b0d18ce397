import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { inRoot } from './folders';
import { Problem } from './problem';

/** Rewords the importer's report of a slip in the JSON, and leaves any other fault as it is. */
export function explainFault(error: unknown, json: string): string {
  const message = error instanceof Error ? error.message : String(error);
  const [, number, found] = /site\.json:(\d+):\d+: ERROR: (.*)/.exec(message) ?? [];
  if (!number) return message;
  const line = json.split('\n')[Number(number) - 1]?.trim() ?? '';
  const cause = /\w:\\|\\[^"\\/bfnrt]/.test(line)
    ? 'A backslash is written twice in JSON. For a picture, give only its name, and put it beside site.json.'
    : 'Look there and just above for a missing or extra comma, quote or bracket. Quotes must be straight and double.';
  return `functions/site.json is not valid JSON at line ${number}: ${found}\n  ${line}\n${cause}`;
}

/** Importing the settings validates them. */
export async function checkSiteSettings(): Promise<void> {
  const file = readFileSync(inRoot('functions/site.json'));
  // The import would quietly spoil the accented letters of another encoding.
  if (!isUtf8(file)) {
    throw new Problem('functions/site.json is not UTF-8 text. Save it as UTF-8.');
  }
  await import('../../functions/src/domain/site').catch((error: unknown) => {
    throw new Problem(explainFault(error, file.toString()));
  });
}
