import { SITE } from './domain/site';

/** The site's address without a final slash. The local run sets SITE_URL. */
export function readSiteUrl(env: Record<string, string | undefined>): string {
  const url = env.SITE_URL || (SITE.url ?? `https://${env.GCLOUD_PROJECT ?? ''}.web.app`);
  return new URL(url).origin;
}
