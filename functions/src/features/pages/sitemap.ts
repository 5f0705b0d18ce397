import escape from 'escape-html';
import type { Firestore } from 'firebase-admin/firestore';
import { clubUrl } from '../../domain/clubs/club';
import { groupUrl } from '../../domain/groups/group-urls';
import { LIMITS } from '../../domain/limits';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';

const OPEN_PAGES = [
  '/',
  '/discover',
  '/all-group',
  '/clubs',
  '/categories',
  '/about-us',
  '/contact',
];

/** The open pages, the listed groups that start soonest, and the latest clubs. */
export async function sitemap(db: Firestore, siteUrl: string, now: Date): Promise<string> {
  const toCome = { listed: true, calledOff: false, startsAt: now };
  const groups = await buildQuery(db, QUERIES.featuredGroups, toCome)
    .select()
    .limit(LIMITS.sitemap)
    .get();
  const clubs = await buildQuery(db, QUERIES.latestClubs, { listed: true })
    .select()
    .limit(LIMITS.sitemap)
    .get();
  const addresses = [
    ...OPEN_PAGES.map((path) => siteUrl + path),
    ...groups.docs.map(({ id }) => groupUrl(siteUrl, id)),
    ...clubs.docs.map(({ id }) => clubUrl(siteUrl, id)),
  ];
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${addresses.map((address) => `<url><loc>${escape(address)}</loc></url>`).join('\n')}
</urlset>
`;
}
