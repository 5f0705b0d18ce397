import sharp from 'sharp';
import type { Account } from './accounts';
import { SITE_URL, type Site } from './site';

export const plainPicture = (background = 'teal', width = 40, height = 30) =>
  sharp({ create: { width, height, channels: 3, background } });

export const upload = (
  site: Site,
  as: Account | undefined,
  raw: Buffer | string,
  type = 'image/jpeg',
) => site.call('POST', '/pictures', { as, raw, headers: { 'Content-Type': type } });

/** Uploads a small picture of one colour, and returns its address. */
export async function uploadPlain(site: Site, as: Account, colour?: string): Promise<string> {
  return (await upload(site, as, await plainPicture(colour).png().toBuffer())).body.url;
}

export const download = (site: Site, url: string) => fetch(url.replace(SITE_URL, site.origin));
