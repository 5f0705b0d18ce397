import { expect } from 'vitest';
import { ENGLISH } from '../../src/domain/language/choose-language';
import { dayOf, phrase } from '../../src/domain/language/phrase';
import { noticePath, noticeSchema, noticeText } from '../../src/domain/notices/notice';
import { notifyJob, type Audience } from '../../src/features/notices/notify';
import { enqueue } from '../../src/platform/jobs/enqueue';
import { signUp } from '../support/accounts';
import { SITE_URL, test, type Site } from '../support/site';

const content = {
  path: '/series/chess',
  topic: 'announcements',
  title: phrase('noticeText.title.announcement', { name: '<b>Chess</b> {club}' }),
  lines: [
    phrase('noticeText.when', { when: dayOf(new Date('2027-03-20T01:00Z'), 'America/Denver') }),
  ],
} as const;

async function tell(site: Site, audience: Audience) {
  const writes = site.db.batch();
  enqueue(site.db, writes, notifyJob('news_1', content, audience, site.now()), site.now());
  await writes.commit();
  await site.sweep();
}

test('a notice about any page reaches bell and mail once, as its readers have chosen', async ({
  site,
  ann,
  bob,
}) => {
  await site.db.doc(`users/${bob.uid}/settings/preferences`).set({ announcements: false });
  const audience = { uids: [ann.uid, bob.uid, 'deleted-account'] };
  await tell(site, audience);
  await tell(site, audience);

  for (const reader of [ann, bob]) {
    const [stored, ...more] = await site.notices(reader);
    const notice = noticeSchema.parse({ ...stored, id: 'news_1' });
    expect([noticePath(notice), noticeText(notice, ENGLISH), more]).toEqual([
      '/series/chess',
      { title: 'From the organiser of <b>Chess</b> {club}', lines: ['When: Fri, Mar 19, 2027'] },
      [],
    ]);
  }
  expect(await site.notices({ ...ann, uid: 'deleted-account' })).toEqual([]);

  expect(site.subjects(bob)).toEqual([]);
  expect(site.subjects(ann)).toEqual(['From the organiser of <b>Chess</b> {club}']);
  const [{ mail }] = site.smtp.mailsTo(ann);
  expect(mail.text).toContain(`Open the page: ${SITE_URL}/series/chess`);
  expect(mail.text).toContain(`${SITE_URL}/unsubscribe/`);
  expect(mail.html).not.toContain('<b>');
});

test('an audience may be all whom a query finds, over several pages', async ({ site, ann }) => {
  // Firestore orders by uid, so 150 who have no account come between these two.
  const [first, last] = (await Promise.all([signUp(), signUp()])).sort((one, other) =>
    one.uid < other.uid ? -1 : 1,
  );
  const between = Array.from({ length: 150 }, (_, count) => `${first.uid}-${count}`);
  const writes = site.db.batch();
  for (const uid of [first.uid, ...between, last.uid])
    writes.set(site.db.doc(`groups/g/bookings/${uid}`), { status: 'booked' });
  writes.set(site.db.doc(`groups/g/bookings/${ann.uid}`), { status: 'cancelled' });
  await writes.commit();

  await tell(site, {
    query: 'bookingsInStatus',
    parent: 'groups/g',
    values: { status: ['booked'] },
  });
  expect([site.subjects(first).length, site.subjects(last).length]).toEqual([1, 1]);
  expect((await site.db.collectionGroup('notices').count().get()).data().count).toBe(2);
});
