import { readFirstView } from '../../src/features/pages/first-views';
import { readEmbed } from '../../src/features/pages/read-embed';
import type { Account } from './accounts';
import { download } from './pictures';
import { SITE_URL, type Site } from './site';

export const shows = async (site: Site, url: string) => (await download(site, url)).status === 200;

/** Every list, feed and page in which these people find this text. */
export async function whereFound(
  site: Site,
  text: string,
  people: Account[],
  id: string,
  clubId = 'none',
) {
  const found: Record<string, string> = {};
  const open = ['/groups', '/groups?search=sketchers', '/groups/featured', '/discover'];
  open.push('/categories/Drawing & Painting', '/discover?q=park', '/discover/clubs?q=chess');
  open.push('/clubs', `/groups/${id}/calendar.ics`);
  for (const path of open) found[path] = (await site.call('GET', path)).text;
  for (const as of people) {
    const own = ['/myGroup', '/myBookings', '/myClubs', `/groups/${id}`];
    own.push(...['', '/groups', '/calendar.ics'].map((to) => `/clubs/${clubId}${to}`));
    for (const path of own)
      found[`${path} ${as.name}`] = (await site.call('GET', path, { as })).text;
    const { url } = (await site.call('GET', '/me/calendar', { as })).body;
    found[`feed ${as.name}`] = await (await download(site, url)).text();
  }
  for (const path of ['/', '/all-group', '/discover', `/all-group/${id}`, `/c/${clubId}`]) {
    const view = await readFirstView(site.db, new URL(SITE_URL + path), site.now());
    found[`page ${path}`] = JSON.stringify(view);
  }
  found.embed = JSON.stringify(await readEmbed(site.db, clubId, site.now()));
  return Object.keys(found).filter((place) => found[place].includes(text));
}
