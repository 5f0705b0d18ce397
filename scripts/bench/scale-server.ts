import { sweepOnce } from '../../functions/src/app/sweep';
import { LIMITS } from '../../functions/src/domain/limits';
import type { Services } from '../../functions/src/platform/services';
import { signUp, type Account } from '../../functions/test/support/accounts';
import { createGroup, groupFields } from '../../functions/test/support/client';
import { usualBound, type Counter } from './scale-counter';
import { BOOKINGS, CROWD } from './scale-data';

/** Counts each call about groups and bookings, and each rendered page. */
export async function countServer(
  services: Services,
  { call, count, api, html }: Counter,
  owner: Account,
  member: Account,
): Promise<void> {
  const feed = (
    (await call('GET', '/me/calendar', { as: member })).body as { url: string }
  ).url.replace(/.*\/api/, '');
  const drain = async () => {
    while ((await sweepOnce(services)).jobs > 0);
  };

  for (const path of ['/', '/all-group', '/all-group/g0']) await html(path);
  for (const path of [
    '/groups',
    '/groups/featured',
    '/categories/Fishing',
    '/groups/g0/calendar.ics',
  ])
    await api(`GET ${path}`);
  for (const path of ['/groups/g0', '/myBookings', '/overview'])
    await api(`GET ${path}`, { as: member });
  for (const path of ['/myGroup', '/groups/g0/attendees?limit=100', '/groups/g0/removed'])
    await api(`GET ${path}`, { as: owner });
  await api('GET /groups/g0/going?limit=100', { as: owner });
  await api('GET /groups?search=chess');
  await api('GET /groups?search=club+zzz', { bound: LIMITS.searchScan + LIMITS.publicPage });
  await api('GET /groups/g0/attendees.csv', { as: owner, bound: CROWD + 10 });
  await api('GET /calendars/{token}/feed.ics', {
    path: feed,
    bound: 3 * LIMITS.feed + LIMITS.feedDeletions + 10,
  });
  await api('GET /me/export', { as: member, bound: usualBound(BOOKINGS) });

  const [newcomer, waiter, host] = [await signUp(), await signUp(), await signUp()];
  const path = `/bookings/g0_${newcomer.uid}`;
  // A job that the former round put off would be counted with this booking's.
  await services.db.recursiveDelete(services.db.collection('jobs'));
  await api('POST /bookings', { as: newcomer, body: { groupId: 'g0' } });
  await count(
    'its notice and mail, with three sweeps',
    async () => drain().then(() => 1),
    Infinity,
  );
  await api('PATCH /bookings/{id}', { as: newcomer, path, body: { guests: 1 } });
  await api('POST /bookings/{id}/confirm', { as: newcomer, path: `${path}/confirm` });
  await api('DELETE /bookings/{id}', { as: newcomer, path });
  await services.db.doc(`groups/g0/bookings/${newcomer.uid}`).delete();
  await api('PATCH /groups/g0', { as: owner, body: { description: newcomer.uid } });
  await api('POST /groups', { as: host, body: groupFields() });

  const small = await createGroup(call, host, { maxMembers: 1 });
  for (const as of [newcomer, waiter])
    await call('POST', '/bookings', { as, body: { groupId: small, waitlist: true } });
  await api('DELETE /bookings/{id} with a promotion', {
    as: newcomer,
    path: `/bookings/${small}_${newcomer.uid}`,
  });
  await api('POST /groups/{id}/announcements', {
    as: host,
    path: `/groups/${small}/announcements`,
    body: { text: 'Hi' },
  });
  await api('POST /groups/{id}/messages', {
    as: waiter,
    path: `/groups/${small}/messages`,
    body: { text: 'Hi' },
  });
  await api('DELETE /groups/{id}/attendees/{userId}', {
    as: host,
    path: `/groups/${small}/attendees/${waiter.uid}`,
  });
  await api('POST /groups/{id}/holds', {
    as: host,
    path: `/groups/${small}/holds`,
    body: { name: 'Jo' },
  });
  await api('POST /groups/{id}/call-off', {
    as: host,
    path: `/groups/${small}/call-off`,
    body: { reason: 'Rain' },
  });
  await api('DELETE /groups/{id}', { as: host, path: `/groups/${small}` });
  await api('POST /users', { as: host, body: {} });
  await api('POST /contact', {
    as: host,
    body: { name: 'Jo', email: 'jo@example.org', message: 'Hi' },
  });
  await drain();
  await count('a sweep with nothing due', async () => sweepOnce(services).then(() => 0));
}
