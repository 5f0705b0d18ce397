import { normalizePath } from 'vite';
import { inRoot } from './folders';

/** Suits both Vite and Rolldown. */
export interface LoadPlugin {
  name: string;
  enforce: 'pre';
  load: (id: string) => string | null;
}

/**
 * Puts their values in place of the modules that work out the site's settings. So no browser
 * downloads the checks or the colour library, and the functions need not load them.
 */
export async function inlineSettings(): Promise<LoadPlugin> {
  // Imported late, because a fault in the settings is for `checkSiteSettings` to report.
  const { SITE } = await import('../../functions/src/domain/site');
  const { ACCENT } = await import('../../functions/src/domain/site-settings/accent');
  const { ICON_PATH } = await import('../../functions/src/domain/site-settings/logo');
  const { measureLogo } = await import('../art/own-logo');
  const exported = {
    'site.ts': { SITE },
    'site-settings/accent.ts': { ACCENT },
    'site-settings/logo.ts': { ICON_PATH, LOGO: await measureLogo(SITE) },
  };
  const modules = new Map(
    Object.entries(exported).map(([file, values]) => [
      normalizePath(inRoot('functions/src/domain', file)),
      Object.entries(values)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join('\n'),
    ]),
  );
  return {
    name: 'inline the settings',
    enforce: 'pre',
    load: (id) => modules.get(normalizePath(id)) ?? null,
  };
}
