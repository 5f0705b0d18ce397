import * as z from 'zod';
import { SORTS } from '../domain/groups/browsing';
import { parsedText, singleLine } from '../domain/input/typed-input';
import { phrase, verbatim } from '../domain/language/phrase';
import { LIMITS } from '../domain/limits';
import type { Contracts } from './contract';
import { groupDetailReply, groupReply } from './groups';
import { ownPaging, publicPaging } from './parameters';

const PAGED = { 200: 'A page of groups. A Link header with rel="next" names the next one.' };

const sort = parsedText(verbatim('sort'), phrase('input.wanted.sort'), (text) =>
  SORTS.find((name) => name === (text.toLowerCase() || 'latest')),
);

export const groupListContracts = {
  'GET /groups': {
    summary: 'List groups, or search their titles',
    caller: 'ignored',
    query: publicPaging.extend({
      sort: sort.default('latest'),
      search: singleLine(verbatim('search'), LIMITS.search).optional(),
    }),
    replies: PAGED,
    reply: z.array(groupReply),
  },

  'GET /groups/featured': {
    summary: 'List the groups that start soonest',
    caller: 'ignored',
    replies: { 200: `Up to ${LIMITS.featured} groups that are still to come.` },
    reply: z.array(groupReply),
  },

  'GET /categories/{category}': {
    summary: "List a category's groups, latest first",
    caller: 'ignored',
    query: publicPaging,
    replies: PAGED,
    reply: z.array(groupReply),
  },

  'GET /myGroup': {
    summary: 'List the groups I organise, with those of my clubs, latest first',
    caller: 'required',
    query: ownPaging,
    replies: PAGED,
    reply: z.array(groupDetailReply),
  },
} satisfies Contracts;
