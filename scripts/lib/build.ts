import { build as bundle, watch, type BuildOptions, type RolldownWatcher } from 'rolldown';
import { buildCities } from './build-cities';
import { buildSite } from './build-site';
import { inRoot } from './folders';
import { PACKAGES } from './packages';
import { Problem } from './problem';

/** What the check before a deploy has found out. */
interface ForDeploy {
  /** Those that the functions may read. */
  secrets: readonly string[];
  siteUrl: string;
}

function functionsBuild(deploy?: ForDeploy) {
  const define = {
    __SECRETS__: JSON.stringify(deploy?.secrets ?? []),
    __DEPLOYED_URL__: JSON.stringify(deploy?.siteUrl ?? null),
  };
  return {
    input: ['index.ts', 'features/pictures/encoder.ts'].map((file) =>
      inRoot('functions/src', file),
    ),
    platform: 'node',
    external: PACKAGES,
    transform: { define },
    output: { dir: inRoot('functions/lib'), chunkFileNames: '[name].js' },
  } satisfies BuildOptions;
}

/** Importing the settings validates them. */
export async function checkSiteSettings(): Promise<void> {
  await import('../../functions/src/domain/site').catch((error: unknown) => {
    throw new Problem(error instanceof Error ? error.message : String(error));
  });
}

/** Builds functions/lib, functions/data and web/dist. */
export async function build(deploy?: ForDeploy): Promise<void> {
  await checkSiteSettings();
  const { readSiteUrl } = await import('../../functions/src/platform/site-url');
  buildCities();
  await buildSite(deploy?.siteUrl ?? readSiteUrl({ SITE_URL: process.env.SITE_URL }));
  // Last, so that an emulator which is watching reloads once all is in place.
  await bundle(functionsBuild(deploy));
}

export function watchFunctions(): RolldownWatcher {
  return watch(functionsBuild()).on('event', (event) => {
    if (event.code === 'ERROR') console.error(event.error.message);
  });
}
