import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import which from 'which';
import { Problem } from './problem';

const LEAST_VERSION = 21;

const JVM_FOLDERS = [
  '/usr/lib/jvm',
  '/usr/java',
  '/Library/Java/JavaVirtualMachines',
  '/opt/homebrew/opt',
  '/usr/local/opt',
  join(homedir(), '.sdkman/candidates/java'),
  'C:\\Program Files\\Java',
  'C:\\Program Files\\Eclipse Adoptium',
];

function candidates(env: NodeJS.ProcessEnv, jvmFolders: readonly string[]): string[] {
  const homes = jvmFolders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .flatMap((home) => [home, join(home, 'Contents/Home')]);
  const javaIn = (path: string) => which.sync('java', { path, all: true, nothrow: true }) ?? [];
  return [
    ...(env.JAVA_HOME ? javaIn(join(env.JAVA_HOME, 'bin')) : []),
    ...(env.PATH ? javaIn(env.PATH) : []),
    ...homes.flatMap((home) => javaIn(join(home, 'bin'))),
  ];
}

function majorVersion(java: string): number {
  const { stderr } = spawnSync(java, ['-version'], { encoding: 'utf8' });
  return Number(/version "(?:1\.)?(\d+)/.exec(stderr)?.[1] ?? 0);
}

/** The folder of a `java` new enough for the emulators. A newer one often sits beside the default. */
export function findJava(env = process.env, jvmFolders = JVM_FOLDERS): string {
  let newest = 0;
  for (const java of candidates(env, jvmFolders)) {
    const version = majorVersion(java);
    if (version >= LEAST_VERSION) return dirname(java);
    newest = Math.max(newest, version);
  }
  throw new Problem(
    `The Firestore emulator needs Java ${LEAST_VERSION} or newer, and ` +
      `${newest ? `the newest here is ${newest}` : 'none was found'}. ` +
      'Install a JDK (adoptium.net has them), or set JAVA_HOME to one.',
  );
}
