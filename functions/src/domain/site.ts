import * as z from 'zod/mini';
import settings from '../../site.json';
import { canonicalTimeZone } from './time/time-zone';

const link = z.url({ protocol: /^https?$/, error: 'Give an http(s) address.' });

const siteSchema = z.strictObject({
  name: z.string().check(z.minLength(1, 'Give the site a name.')),
  /** The address used in mail and calendars; null means the Hosting site's, found at deploy. */
  url: z.nullable(link),
  region: z.string().check(z.minLength(1, 'Give a region such as us-central1.')),
  defaultTimeZone: z
    .string()
    .check(z.refine((zone) => canonicalTimeZone(zone) !== null, 'Give an IANA time zone.')),
  heroPhotos: z.array(link).check(z.maxLength(3, 'The hero has three slides.')),
  socialLinks: z.array(z.strictObject({ name: z.string(), url: link })),
});

export type Site = z.infer<typeof siteSchema>;

export function parseSite(json: unknown): Site {
  const parsed = siteSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  throw new Error(`functions/site.json is not valid:\n${z.prettifyError(parsed.error)}`);
}

export const SITE: Site = parseSite(settings);
