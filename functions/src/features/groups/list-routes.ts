import { groupListContracts } from '../../contracts/group-lists';
import { CATEGORIES, findCategory } from '../../domain/groups/categories';
import type { Group } from '../../domain/groups/group';
import { phrase } from '../../domain/language/phrase';
import { Refusal } from '../../domain/refusal';
import type { Page } from '../../domain/storage/paging';
import { QUERIES } from '../../domain/storage/queries';
import { mustBeOwnEmail } from '../../platform/auth/authenticate';
import { buildQuery } from '../../platform/firestore/build-query';
import type { Routes } from '../../platform/http/route';
import { searchGroups } from '../search/search-groups';
import { organisedGroupDetails } from './group-detail';
import { toGroupReply } from './group-reply';
import { featuredGroups, listedGroups, organisedGroups, pageOfGroups } from './list-groups';
const pageReply = ({ items, next }: Page<Group>) => ({ body: items.map(toGroupReply), next });
export const groupListRoutes: Routes<typeof groupListContracts> = {
  'GET /groups': async ({ query: { search, sort, ...page } }, { db }) => {
    if (search) return pageReply(await searchGroups(db, search, sort, page));
    return pageReply(await listedGroups(db, sort, page));
  },

  'GET /groups/featured': async (_, { db, now }) => {
    return { body: (await featuredGroups(db, now())).map(toGroupReply) };
  },

  'GET /categories/{category}': async ({ params, query }, { db }) => {
    const category = findCategory(params.category);
    if (!category)
      throw new Refusal(
        'not-found',
        phrase('refusals.noCategory', { categories: CATEGORIES.join(', ') }),
      );
    const groups = buildQuery(db, QUERIES.categoryGroups, { listed: true, category });
    return pageReply(await pageOfGroups(groups, query));
  },

  'GET /myGroup': async ({ caller, query }, { db }) => {
    mustBeOwnEmail(caller, query.email);
    const mine = await organisedGroups(db, caller.uid);
    const { items, next } = await pageOfGroups(mine, query);
    return { body: await organisedGroupDetails(db, items, caller), next };
  },
};
