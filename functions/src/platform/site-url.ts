import { SITE } from '../domain/site';

/** Filled in by the build for a deploy, with the address of the project's Hosting site. */
declare const __DEPLOYED_URL__: string | null | undefined;

/** The site's address without a final slash. The local run sets SITE_URL, as its port may move. */
export function readSiteUrl(env: Record<string, string | undefined>): string {
  const { SITE_URL, GCLOUD_PROJECT = 'demo-pastime' } = env;
  if (SITE_URL) return new URL(SITE_URL).origin;
  if (GCLOUD_PROJECT.startsWith('demo-')) return 'http://127.0.0.1:5050';
  const url = typeof __DEPLOYED_URL__ === 'string' ? __DEPLOYED_URL__ : SITE.url;
  if (url) return new URL(url).origin;
  throw new Error(`The site's address is not known. Set "url" in functions/site.json.`);
}
