import { build as bundle, watch, type BuildOptions, type RolldownWatcher } from 'rolldown';
import { writeArt } from '../art/write-art';
import { buildCities } from './build-cities';
import { buildSite } from './build-site';
import { checkCatalogs } from './check-catalogs';
import { checkSiteSettings } from './check-settings';
import { inRoot } from './folders';
import { inlineSettings, type LoadPlugin } from './inline-settings';
import { PACKAGES } from './packages';

/** What the check before a deploy has found out. */
interface ForDeploy {
  /** Those that the functions may read. */
  secrets: readonly string[];
  siteUrl: string;
}

function functionsBuild(settings: LoadPlugin, deploy?: ForDeploy) {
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
    plugins: [settings],
    transform: { define },
    output: { dir: inRoot('functions/lib'), chunkFileNames: '[name].js' },
  } satisfies BuildOptions;
}

/** Builds functions/lib, functions/data and web/dist. */
export async function build(deploy?: ForDeploy): Promise<void> {
  await checkSiteSettings();
  const { SITE } = await import('../../functions/src/domain/site');
  checkCatalogs(SITE.languages);
  const { readSiteUrl } = await import('../../functions/src/platform/site-url');
  const { drawOwnArt } = await import('../art/own-art');
  const settings = await inlineSettings();
  const art = await drawOwnArt();
  buildCities();
  const siteUrl = deploy?.siteUrl ?? readSiteUrl({ SITE_URL: process.env.SITE_URL });
  await buildSite(siteUrl, settings, SITE.languages);
  writeArt(inRoot('web/dist'), art);
  // Last, so that an emulator which is watching reloads once all is in place.
  await bundle(functionsBuild(settings, deploy));
}

export function watchFunctions(settings: LoadPlugin): RolldownWatcher {
  return watch(functionsBuild(settings)).on('event', (event) => {
    if (event.code === 'ERROR') console.error(event.error.message);
  });
}
