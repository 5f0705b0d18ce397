import type { Transaction } from 'firebase-admin/firestore';
import { runJob } from '../../functions/src/app/jobs';
import { withRole } from '../../functions/src/domain/clubs/role-changes';
import { DOCUMENTS } from '../../functions/src/domain/storage/documents';
import { writeMembership } from '../../functions/src/features/members/save-memberships';
import type { Services } from '../../functions/src/platform/services';
import { signUp, type Account } from '../../functions/test/support/accounts';
import { createGroup, groupFields, type Call } from '../../functions/test/support/client';
import type { Counter } from './scale-counter';
import { percentile } from './statistics';

export interface BenchClub {
  id: string;
  owner: Account;
  groupId: string;
}

const AT_ONCE = 100;
const ROUNDS = 21;

/** A club with 30 dates and so many members, each with an account, beside its owner and `member`. */
export async function addClub(
  { db, auth }: Services,
  call: Call,
  size: number,
  owner: Account,
  member: Account,
): Promise<BenchClub> {
  const clubId = `club-of-${size}`;
  await call('POST', '/clubs', { as: owner, body: { name: `Club of ${size}` } });
  await call('POST', `/clubs/${clubId}/members`, { as: member });
  for (let from = 0; from < size; from += AT_ONCE) {
    const uids = Array.from({ length: AT_ONCE }, (_, index) => `${clubId}-${from + index}`);
    await auth.importUsers(uids.map((uid) => ({ uid })));
    const writes = db.batch();
    for (const userId of uids) {
      const after = withRole(
        null,
        { clubId, userId, userName: 'Jo', userPhoto: '' },
        'member',
        new Date(),
      );
      writeMembership(db, writes as unknown as Transaction, { before: null, after });
    }
    await writes.commit();
  }
  await db.doc(DOCUMENTS.club(clubId)).update({ memberCount: size + 2 });
  const groupId = await createGroup(call, owner, { clubId, repeat: { every: 'week', count: 30 } });
  return { id: clubId, owner, groupId };
}

/** Counts each call about a club, and its rendered page. */
export async function countClub(
  { api, html }: Counter,
  { id, owner, groupId }: BenchClub,
): Promise<void> {
  const newcomer = await signUp();
  const inClub = (what: string, as: Account, body?: object) => {
    const [, template = ''] = what.split(' ');
    return api(what, {
      as,
      body,
      path: template.replace('{id}', id).replace('{uid}', newcomer.uid),
    });
  };
  await html('/c/{id}', `/c/${id}`);
  await inClub('POST /clubs/{id}/members', newcomer);
  for (const path of ['/clubs/{id}', '/clubs/{id}/groups', '/myClubs'])
    await inClub(`GET ${path}`, newcomer);
  await api('GET /clubs/{id}/calendar.ics', { path: `/clubs/${id}/calendar.ics`, bound: 40 });
  await api('POST /bookings', { as: newcomer, body: { groupId } });
  for (const query of ['', '?search=jo']) await inClub(`GET /clubs/{id}/members${query}`, owner);
  await inClub('PATCH /clubs/{id}/members/{uid}', owner, { role: 'organiser' });
  await inClub('DELETE /clubs/{id}/members/{uid}', newcomer);
  await inClub('PATCH /clubs/{id}', owner, { description: 'We meet.' });
  await inClub('POST /groups', owner, groupFields({ clubId: id }));
  await inClub('POST /clubs/{id}/announcements', owner, { text: 'Hello' });
}

async function announce({ db }: Services, call: Call, { id, owner }: BenchClub) {
  // The day's cap is below the number of rounds.
  await db.recursiveDelete(db.collection(`${DOCUMENTS.user(owner.uid)}/allowances`));
  const began = performance.now();
  const { status, text, ...answer } = await call('POST', `/clubs/${id}/announcements`, {
    as: owner,
    body: { text: 'Hello' },
  });
  if (status !== 201) throw new Error(`The announcement was refused: ${text}`);
  return { ms: performance.now() - began, ...(answer.body as { insertedId: string }) };
}

/** For each club, the median time of the request that writes to it. They take turns. */
export async function timeWriting(
  services: Services,
  call: Call,
  clubs: BenchClub[],
): Promise<number[]> {
  const times = clubs.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [index, club] of clubs.entries())
      times[index]?.push((await announce(services, call, club)).ms);
  }
  return times.map((all) => Math.round(percentile(all, 0.5)));
}

/** Writes to a club and runs the job that follows. Resolves to how many bells that reached, and how soon. */
export async function deliver(
  services: Services,
  call: Call,
  club: BenchClub,
): Promise<{ reached: number; seconds: number }> {
  const notices = services.db.collectionGroup('notices').count();
  const before = (await notices.get()).data().count;
  const { insertedId } = await announce(services, call, club);
  const began = performance.now();
  while (await runJob(services, `club-announcement_${insertedId}`));
  const seconds = Math.round((performance.now() - began) / 1_000);
  return { reached: (await notices.get()).data().count - before, seconds };
}
