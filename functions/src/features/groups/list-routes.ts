import * as z from 'zod';
import { SORTS } from '../../domain/groups/browsing';
import { CATEGORIES, findCategory } from '../../domain/groups/categories';
import type { Group } from '../../domain/groups/group';
import { LIMITS } from '../../domain/limits';
import { QUERIES } from '../../domain/storage/queries';
import { Refusal } from '../../domain/refusal';
import { singleLine, parsedText } from '../../domain/input/typed-input';
import { mustBeOwnEmail } from '../../platform/auth/authenticate';
import { ownPaging, publicPaging } from '../../platform/http/paging';
import type { Page } from '../../platform/firestore/paging';
import { route, type Route } from '../../platform/http/route';
import { buildQuery } from '../../platform/firestore/build-query';
import { organisedGroupDetails } from './group-detail';
import { groupDetailReply, groupReply, toGroupReply } from './group-reply';
import { featuredGroups, listedGroups, pageOfGroups } from './list-groups';
import { searchGroups } from '../search/search-groups';

const PAGED = { 200: 'A page of groups. A Link header with rel="next" names the next one.' };

const pageReply = ({ items, next }: Page<Group>) => ({ body: items.map(toGroupReply), next });

const sort = parsedText('sort', '"latest" or "oldest"', (text) =>
  SORTS.find((name) => name === (text.toLowerCase() || 'latest')),
);

export const groupListRoutes: Route[] = [
  route({
    method: 'get',
    path: '/groups',
    summary: 'List groups, or search their titles',
    caller: 'ignored',
    query: publicPaging.extend({
      sort: sort.default('latest'),
      search: singleLine('search', LIMITS.search).optional(),
    }),
    replies: PAGED,
    reply: z.array(groupReply),
    async handle({ query: { search, sort, ...page } }, { db }) {
      if (search) return pageReply(await searchGroups(db, search, sort, page));
      return pageReply(await listedGroups(db, sort, page));
    },
  }),

  route({
    method: 'get',
    path: '/groups/featured',
    summary: 'List the groups that start soonest',
    caller: 'ignored',
    replies: { 200: `Up to ${LIMITS.featured} groups that are still to come.` },
    reply: z.array(groupReply),
    async handle(_, { db, now }) {
      return { body: (await featuredGroups(db, now())).map(toGroupReply) };
    },
  }),

  route({
    method: 'get',
    path: '/categories/{category}',
    summary: "List a category's groups, latest first",
    caller: 'ignored',
    query: publicPaging,
    replies: PAGED,
    reply: z.array(groupReply),
    async handle({ params, query }, { db }) {
      const category = findCategory(params.category);
      if (!category) throw new Refusal('not-found', `The categories are ${CATEGORIES.join(', ')}.`);
      const groups = buildQuery(db, QUERIES.categoryGroups, { listed: true, category });
      return pageReply(await pageOfGroups(groups, query));
    },
  }),

  route({
    method: 'get',
    path: '/myGroup',
    summary: 'List the groups I organise, latest first',
    caller: 'required',
    query: ownPaging,
    replies: PAGED,
    reply: z.array(groupDetailReply),
    async handle({ caller, query }, { db }) {
      mustBeOwnEmail(caller, query.email);
      const mine = buildQuery(db, QUERIES.myGroups, { organiserIds: caller.uid });
      const { items, next } = await pageOfGroups(mine, query);
      return { body: await organisedGroupDetails(db, items, caller), next };
    },
  }),
];
