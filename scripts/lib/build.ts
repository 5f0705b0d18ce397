import { build as bundle, watch, type BuildOptions, type RolldownWatcher } from 'rolldown';
import { build } from 'vite';
import { inRoot } from './folders';
import { Problem } from './problem';

const FUNCTIONS = {
  input: inRoot('functions/src/index.ts'),
  platform: 'node',
  // Packages come from functions/package.json, as they do when deployed.
  external: /^(?![./]|[A-Z]:)/,
  output: { dir: inRoot('functions/lib'), sourcemap: true },
} satisfies BuildOptions;

/** Importing the settings validates them. */
async function checkSiteSettings(): Promise<void> {
  await import('../../functions/src/domain/site').catch((error: unknown) => {
    throw new Problem(error instanceof Error ? error.message : String(error));
  });
}

export async function buildFunctions(): Promise<void> {
  await checkSiteSettings();
  await bundle(FUNCTIONS);
}

export function watchFunctions(): RolldownWatcher {
  return watch(FUNCTIONS).on('event', (event) => {
    if (event.code === 'ERROR') console.error(event.error.message);
  });
}

export const WEB_CONFIG = inRoot('web/vite.config.ts');

export async function buildSite(folder = 'web/dist'): Promise<void> {
  const outDir = inRoot(folder);
  await build({ configFile: WEB_CONFIG, logLevel: 'warn', build: { outDir, emptyOutDir: true } });
}
