import * as z from 'zod';
import { citySchema, readPoint } from '../domain/cities/city';
import { cityIdInput } from '../domain/cities/city-input';
import { USUAL_KM } from '../domain/discover/filters';
import { CATEGORIES, findCategory } from '../domain/groups/categories';
import { parsedText, singleLine, wholeNumber } from '../domain/input/typed-input';
import { phrase, verbatim } from '../domain/language/phrase';
import { LIMITS } from '../domain/limits';
import { readSearchCursor } from '../domain/storage/paging';
import { canonicalTimeZone } from '../domain/time/time-zone';
import { readDate } from '../domain/time/wall-clock';
import { clubReply } from './clubs';
import type { Contracts } from './contract';
import { groupReply } from './groups';
import { publicPaging } from './parameters';

const cityReply = z.strictObject(citySchema.shape).meta({ id: 'City' });

const q = singleLine(verbatim('q'), LIMITS.search).default('');

const FLAGS = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

const flag = (name: string) =>
  parsedText(verbatim(name), phrase('input.wanted.flag'), (text) =>
    FLAGS.get(text.toLowerCase()),
  ).optional();

const day = (name: string) =>
  parsedText(verbatim(name), phrase('input.wanted.date'), readDate).optional();

const whereAndWhat = z.object({
  city: cityIdInput(verbatim('city')).optional(),
  near: parsedText(verbatim('near'), phrase('input.wanted.point'), readPoint).optional(),
  km: wholeNumber(verbatim('km'), 1, LIMITS.km).default(USUAL_KM),
  q,
});

const discoverQuery = whereAndWhat.extend({
  from: day('from'),
  to: day('to'),
  timeZone: parsedText(verbatim('timeZone'), phrase('input.wanted.timeZone'), canonicalTimeZone)
    .optional()
    .describe("Whose calendar from and to are in. Without it, each group's own."),
  category: parsedText(
    verbatim('category'),
    phrase('input.wanted.category', { categories: CATEGORIES.join(', ') }),
    findCategory,
  ).optional(),
  open: flag('open').describe('With true, only groups that have places left.'),
  online: flag('online').describe(
    'With true, only online groups, whatever city or near say. With false, only the others.',
  ),
  limit: publicPaging.shape.limit,
  after: parsedText(verbatim('after'), phrase('input.wanted.cursor'), readSearchCursor).optional(),
});

export const discoverContracts = {
  'GET /cities': {
    summary: 'Find cities by the start of their name',
    caller: 'ignored',
    query: z.object({ q }),
    replies: { 200: `Up to ${LIMITS.cities}, the likeliest first. From GeoNames, CC BY 4.0.` },
    reply: z.array(cityReply),
  },

  'GET /cities/{id}': {
    summary: 'Get a city',
    caller: 'ignored',
    replies: { 200: 'The city.' },
    reply: cityReply,
  },

  'GET /discover': {
    summary: 'List the public dates still to come, by place, date, category and words',
    caller: 'ignored',
    query: discoverQuery,
    replies: {
      200: 'A page, soonest first. Matches in the title fill the first pages. A Link header with rel="next" names the next page, even after a short one.',
    },
    reply: z.array(
      groupReply.extend({
        distanceKm: z.number().nullable().describe('To its city. Null without city or near.'),
        inTitle: z.boolean().describe('Whether its title has all the words of q.'),
      }),
    ),
  },

  'GET /discover/clubs': {
    summary: 'Find clubs by their name, city and description',
    caller: 'ignored',
    query: whereAndWhat,
    replies: {
      200: `Up to ${LIMITS.clubsFound}, matches in the name first. A club without a city counts as near.`,
    },
    reply: z.array(clubReply),
  },
} satisfies Contracts;
