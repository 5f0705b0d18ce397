import { build as bundle, watch, type BuildOptions, type RolldownWatcher } from 'rolldown';
import { buildSite } from './build-site';
import { inRoot } from './folders';
import { Problem } from './problem';

function functionsBuild(secrets: readonly string[] = []) {
  return {
    input: inRoot('functions/src/index.ts'),
    platform: 'node',
    // Packages come from functions/package.json, as they do when deployed.
    external: /^(?![./]|[A-Z]:)/,
    transform: { define: { __SECRETS__: JSON.stringify(secrets) } },
    output: { dir: inRoot('functions/lib'), chunkFileNames: '[name].js' },
  } satisfies BuildOptions;
}

/** Importing the settings validates them. */
export async function checkSiteSettings(): Promise<void> {
  await import('../../functions/src/domain/site').catch((error: unknown) => {
    throw new Problem(error instanceof Error ? error.message : String(error));
  });
}

/** Builds functions/lib and web/dist. `secrets` are those that the deployed functions may read. */
export async function build(secrets?: readonly string[]): Promise<void> {
  await checkSiteSettings();
  const { readSiteUrl } = await import('../../functions/src/site-url');
  await buildSite(readSiteUrl(process.env));
  // Last, so that an emulator which is watching reloads once all is in place.
  await bundle(functionsBuild(secrets));
}

export function watchFunctions(): RolldownWatcher {
  return watch(functionsBuild()).on('event', (event) => {
    if (event.code === 'ERROR') console.error(event.error.message);
  });
}
