import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function inRoot(...path: string[]): string {
  return resolve(ROOT, ...path);
}

/** A path among the git-ignored files that the scripts make. */
export function scratch(...path: string[]): string {
  return inRoot('.pastime', ...path);
}

/** Where `npm start` keeps its data between runs. */
export function dataFolder(): string {
  const named = process.env.PASTIME_DATA_DIR;
  return named ? resolve(process.env.INIT_CWD ?? '.', named) : scratch('data');
}
