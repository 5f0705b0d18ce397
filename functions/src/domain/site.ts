import * as z from 'zod/mini';
import settings from '../../site.json';
import { LANGUAGE_NAMES, type LanguageCode } from '../locales/languages';
import { LIMITS } from './limits';
import { addedCategories } from './site-settings/added-categories';
import { canonicalTimeZone } from './time/time-zone';

const link = z.url({ protocol: /^https?$/, error: 'Give an http(s) address.' });

const NOT_A_PICTURE = 'Give the name of an .svg or .png file that lies beside site.json.';
const picture = z.nullish(
  z.string(NOT_A_PICTURE).check(
    z.overwrite((file) => file.replace(/^\.[/\\]/, '')),
    z.regex(/^[^/\\]+\.(svg|png)$/i, NOT_A_PICTURE),
  ),
);

const NOT_A_COLOUR = 'Give a hex colour, such as "#0b7a53".';
const colour = z
  .string(NOT_A_COLOUR)
  .check(z.trim(), z.regex(/^#([\da-f]{3}){1,2}$/i, NOT_A_COLOUR));

/** JSON has no text of several lines, so a list of them will do. */
const lines = z.pipe(
  z.union([z.string(), z.array(z.string())], 'Give a text, or a list of its lines.'),
  z.transform((text) => [text].flat().join('\n').trim()),
);

function wholeNumber(least: number, most: number) {
  const wanted = `Give a whole number from ${least} to ${most}.`;
  return z.int(wanted).check(z.gte(least, wanted), z.lte(most, wanted));
}

const ALL_LANGUAGES = Object.keys(LANGUAGE_NAMES) as [LanguageCode, ...LanguageCode[]];
const NOT_LANGUAGES = `Give a list of one or more of "${ALL_LANGUAGES.join('", "')}", each once.`;
const language = z.enum(ALL_LANGUAGES, NOT_LANGUAGES);
const languages = z
  .tuple([language], language, NOT_LANGUAGES)
  .check(z.refine((codes) => new Set(codes).size === codes.length, NOT_LANGUAGES));

/** The most that Firebase Auth allows. */
const LONGEST_PASSWORD = 4096;

const siteSchema = z.strictObject({
  name: z.string().check(z.trim(), z.minLength(1, 'Give the site a name.')),
  /** The address used in mail and calendars; null means the Hosting site's, found at deploy. */
  url: z.nullable(link),
  region: z.string().check(z.trim(), z.minLength(1, 'Give a region such as us-central1.')),
  defaultTimeZone: z
    .string()
    .check(z.refine((zone) => canonicalTimeZone(zone) !== null, 'Give an IANA time zone.')),
  heroPhotos: z.array(link).check(z.maxLength(3, 'The hero has three slides.')),
  socialLinks: z.array(
    z.strictObject({
      name: z.string().check(z.trim(), z.minLength(1, 'Give the link a name.')),
      url: link,
    }),
  ),
  logo: picture,
  logoDark: picture,
  icon: picture,
  accent: z.nullish(colour),
  categories: z._default(addedCategories, []),
  /** The first is for a reader who asks for none of them. */
  languages: z._default(languages, ALL_LANGUAGES),
  imprint: z.nullish(lines),
  testimonials: z._default(z.boolean('Give true or false, without quotes.'), true),
  shortestName: z._default(wholeNumber(1, LIMITS.name), 5),
  longestPassword: z._default(wholeNumber(LIMITS.shortestPassword, LONGEST_PASSWORD), 16),
});

const wholeSite = siteSchema.check(
  z.refine(({ logo, logoDark }) => !logoDark || Boolean(logo), {
    path: ['logoDark'],
    error: 'Give "logo" too, for the light theme.',
  }),
);

export type Site = z.infer<typeof siteSchema>;

/** For a fault that no setting has words of its own for. */
function cause(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'unrecognized_keys') return `There is no key "${issue.keys.join('", "')}".`;
  if (issue.code !== 'invalid_type') return undefined;
  return issue.input === undefined ? 'It is missing.' : `Give a JSON ${issue.expected}.`;
}

export function parseSite(json: unknown): Site {
  const parsed = wholeSite.safeParse(json, { error: cause });
  if (parsed.success) return parsed.data;
  throw new Error(`functions/site.json is not valid:\n${z.prettifyError(parsed.error)}`);
}

/** A build holds only this value: see scripts/lib/inline-settings.ts. */
export const SITE: Site = parseSite(settings);
