import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { findJava } from './java';

const folder = mkdtempSync(join(tmpdir(), 'pastime-java-'));
afterAll(() => rmSync(folder, { recursive: true }));

function jdk(version: string): string {
  const bin = join(folder, version, 'bin');
  mkdirSync(bin, { recursive: true });
  writeFileSync(join(bin, 'java'), `#!/bin/sh\necho 'openjdk version "${version}"' >&2\n`, {
    mode: 0o755,
  });
  return bin;
}

const [ancient, old, recent] = ['1.8.0', '17.0.15', '21.0.2'].map(jdk);

test('a recent Java is found beside an older default', () => {
  expect(findJava({ PATH: old }, [folder])).toBe(recent);
  expect(findJava({ PATH: old, JAVA_HOME: join(recent, '..') }, [])).toBe(recent);
});

test('without one, the message says what there is and what to do', () => {
  expect(() => findJava({ PATH: `${ancient}:${old}` }, [])).toThrow(
    /Java 21 or newer, and the newest here is 17\. Install/,
  );
  expect(() => findJava({}, [])).toThrow('none was found');
});
