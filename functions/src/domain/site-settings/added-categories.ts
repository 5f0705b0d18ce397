import * as z from 'zod/mini';
import { BUILT_IN_CATEGORIES } from '../groups/built-in-categories';
import { categorySlug } from '../groups/category-slug';

/** A category of the operator's, with whatever they left out filled in. */
export interface AddedCategory {
  name: string;
  description: string;
  hue: number;
  /** As many as its covers need. The first is its icon. */
  emoji: [string, string, string, ...string[]];
}

const LONGEST_NAME = 40;
const MOST_EMOJI = 5;

const name = z.string('Give the category a name.').check(
  z.overwrite((text) => text.normalize().trim().replace(/\s+/g, ' ')),
  z.regex(/[\p{L}\p{N}]/u, 'A name needs a letter or a digit.'),
  z.maxLength(LONGEST_NAME, `A name has at most ${LONGEST_NAME} characters.`),
  z.refine((text) => categorySlug(text) !== 'site', "That name is kept for the site's own cover."),
);

const split = (text: string) =>
  Array.from(new Intl.Segmenter().segment(text.replace(/[\s,]/g, '')), ({ segment }) => segment);

const isEmoji = (sign: string) => /\p{Extended_Pictographic}|\p{RI}|\u20e3/u.test(sign);

const NOT_EMOJI = `Give 1 to ${MOST_EMOJI} emoji in one text, such as "🥾⛰️🧭".`;

const emoji = z.string(NOT_EMOJI).check(
  z.refine((text) => {
    const signs = split(text);
    return signs.length > 0 && signs.length <= MOST_EMOJI && signs.every(isEmoji);
  }, NOT_EMOJI),
);

const NOT_A_HUE = 'Give a number from 0 to 360, such as 140 for green.';

const entry = z.strictObject(
  {
    name,
    description: z._default(z.string('Give a sentence.'), ''),
    emoji: z._default(emoji, '🎪🎈🥳'),
    hue: z.optional(z.number(NOT_A_HUE).check(z.gte(0, NOT_A_HUE), z.lte(360, NOT_A_HUE))),
  },
  {
    error: ({ code }) =>
      code === 'invalid_type' ? 'Give a name, or an object with one.' : undefined,
  },
);

/** Any of the first four may lead a cover, so those are all the operator's, if need be twice. */
function enoughOf(text: string): AddedCategory['emoji'] {
  const [first = '', second = first, third = first, fourth = second, fifth = '✨'] = split(text);
  return [first, second, third, fourth, fifth, '⭐'];
}

/** From red to blue. Violet would look like a leftover of the default accent. */
const HUES = { first: 15, count: 221 };

/** By the name alone, so that a category keeps its colour wherever it is in the list. */
function hueOf(text: string): number {
  const stir = (sum: number, letter: string) => ((sum + letter.charCodeAt(0)) * 137) % HUES.count;
  return HUES.first + Array.from(text).reduce(stir, 0);
}

const nameOrEntry = z.pipe(
  z.transform((given: unknown) => (typeof given === 'string' ? { name: given } : given)),
  entry,
);

const entries = z.array(nameOrEntry, 'Give a list, such as ["Hiking", "Languages"].').check(
  z.superRefine((added, context) => {
    const taken = new Map<string, string>(
      BUILT_IN_CATEGORIES.map((one) => [categorySlug(one), one]),
    );
    for (const [index, one] of added.entries()) {
      const other = taken.get(categorySlug(one.name));
      if (other) {
        const message = `"${one.name}" repeats the category "${other}".`;
        context.addIssue({ code: 'custom', message, path: [index, 'name'] });
      }
      taken.set(categorySlug(one.name), one.name);
    }
  }),
);

/** `categories` in site.json: each is a name, or an object with one. */
export const addedCategories: z.ZodMiniType<AddedCategory[]> = z.pipe(
  entries,
  z.transform((all) =>
    all.map((one) => ({ ...one, emoji: enoughOf(one.emoji), hue: one.hue ?? hueOf(one.name) })),
  ),
);
