import { SITE } from './domain/site';

/** The site's address without a final slash. The local run sets SITE_URL, as its port may move. */
export function readSiteUrl(env: Record<string, string | undefined>): string {
  const { SITE_URL, GCLOUD_PROJECT = 'demo-pastime' } = env;
  if (SITE_URL) return new URL(SITE_URL).origin;
  if (GCLOUD_PROJECT.startsWith('demo-')) return 'http://127.0.0.1:5050';
  return new URL(SITE.url ?? `https://${GCLOUD_PROJECT}.web.app`).origin;
}
