import type { BuiltSite } from './serve-pages';

/** The web app's server bundle, which the build puts beside this code, in lib/site. */
export async function loadBuiltSite(): Promise<BuiltSite> {
  const bundle = new URL('site/render-page.js', import.meta.url);
  return (await import(bundle.href)) as BuiltSite;
}
