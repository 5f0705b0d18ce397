import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { explainFault } from './check-settings';
import { ROOT } from './folders';

/** What the scripts' own importer says, which is not Vitest's. */
function importFault(json: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'pastime-settings-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'site.json');
  writeFileSync(file, json);
  const code = 'import(process.argv[1]).catch((error) => console.log(error.message))';
  const args = ['--import', 'tsx', '-e', code, pathToFileURL(file).href];
  return spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' }).stdout;
}

test.each([
  ['{\r\n"name": "A",\r\n"logo": "C:\\Users\\logo.png"\r\n}', /line 3.*C:\\Users.*backslash/s],
  ['{\n"name": "A"\n"url": null\n}', /line 3.*"url": null.*comma/s],
])('a slip in %j is told with its line and likely cause', (json, told) => {
  const message = explainFault(importFault(json), json);
  expect(message).toMatch(/^functions\/site\.json is not valid JSON/);
  expect(message).toMatch(told);
});

test('another fault keeps its words', () => {
  expect(explainFault(new Error('Give the site a name.'), '{}')).toBe('Give the site a name.');
});
