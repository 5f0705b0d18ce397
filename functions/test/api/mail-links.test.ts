import { randomUUID } from 'node:crypto';
import { describe, expect } from 'vitest';
import { signUp } from '../support/accounts';
import { tally } from '../support/client';
import { deleteAccountOf, startClub } from '../support/clubs';
import { dump } from '../support/dump';
import { brokenInvariants } from '../support/invariants';
import { visitor } from '../support/mail-links';
import { organiser, weekly } from '../support/series';
import { test, type Site } from '../support/site';

const SOON = { startDate: '2027-03-09', timeZone: 'UTC' };
const HELD_UNTIL = '2027-03-01T12:30:00.000Z';

const count = async (site: Site, id: string) => (await site.group(id)).bookedCount;
const everything = async (site: Site) => JSON.stringify(await dump(site.db));

describe('booking by mail', () => {
  test('holds the party, and one press makes the account and the booking', async ({
    site,
    owner,
  }) => {
    const [id, nextWeek] = await weekly(site, owner, { ...SOON, maxGuests: 2, verifiedOnly: true });
    const jo = visitor(site);
    const typed = { name: ' 王小明 ', email: ` ${jo.email.toUpperCase()} `, guests: '1' };
    expect(await jo.ask(id, typed)).toMatchObject({
      status: 202,
      body: { email: jo.email, heldUntil: HELD_UNTIL },
    });
    expect([await count(site, id), await count(site, nextWeek)]).toEqual([2, 0]);
    const [mail, ...more] = await jo.mails();
    expect(more).toEqual([]);
    expect(mail.text).toContain('2 places are held for you until 12:30 PM (UTC).');
    expect([mail.subject, mail.text, mail.html].join()).not.toMatch(/王|Sketchers|bandstand|Olga/);

    const path = await jo.path();
    const before = await everything(site);
    expect((await site.call('GET', path)).body).toMatchObject({
      state: 'open',
      guests: 1,
      group: { _id: id },
      person: { email: 'v•••@example.org', name: '王小明', account: 'none', isCaller: false },
    });
    expect(await everything(site)).toBe(before);

    const { as, ...finished } = await jo.finish();
    expect(finished).toEqual({ outcome: 'booked', already: false });
    expect((await site.call('GET', `/groups/${id}/attendees`, { as: owner })).body).toMatchObject([
      { userId: as.uid, userName: '王小明', guests: 1 },
    ]);
    expect([await count(site, id), await brokenInvariants(site.db, id)]).toEqual([2, []]);
    expect(await everything(site)).not.toContain(jo.email);
    expect((await jo.mails()).at(-1)?.subject).toContain('Sunday Park Sketchers');

    expect(await jo.open()).toMatchObject({ state: 'used', next: `/all-group/${id}` });
    const again = [site.call('POST', `${path}/sign-in`), site.call('POST', path, { as })];
    expect(tally(await Promise.all(again))).toEqual({ '404 not-found': 2 });
  });

  test('shows nobody who has an account, a booking or a bar, and the link then says', async ({
    site,
    owner,
    ann,
    bob,
    cai,
  }) => {
    const id = await site.create(owner, { maxMembers: 40, maxGuests: 1 });
    await site.book(ann, id, { guests: 1 });
    await site.book(bob, id);
    await site.call('DELETE', `/groups/${id}/attendees/${bob.uid}`, { as: owner });
    await site.sweep();
    const people = [undefined, cai, ann, bob, owner].map((one) => visitor(site, one?.email));

    const texts = new Set();
    for (const [index, one] of people.entries()) {
      const { status, body } = await one.ask(id);
      expect([status, body, await count(site, id)]).toEqual([
        202,
        { email: one.email, heldUntil: HELD_UNTIL },
        3 + index,
      ]);
      texts.add((await one.mails()).at(-1)?.text?.replace(/https:\S+/g, ''));
    }
    expect(texts.size).toBe(1);

    expect((await people[2].open()).person.status).toBe('booked');
    expect((await people[1].open()).person).toMatchObject({ name: cai.name, account: 'verified' });
    const finished = [];
    for (const one of people.slice(1)) finished.push(await one.finish());
    expect(finished).toMatchObject([
      { outcome: 'booked', already: false, as: { uid: cai.uid } },
      { outcome: 'booked', already: true },
      { outcome: 'refused', refusal: { code: 'removed' } },
      { outcome: 'refused', refusal: { code: 'own-group' } },
    ]);
    expect((await site.auth.getUser(cai.uid)).displayName).toBe(cai.name);
    expect([await count(site, id), await brokenInvariants(site.db, id)]).toEqual([4, []]);
  });

  test('is finished only by the address that it went to', async ({ site, owner, ann }) => {
    const id = await site.create(owner);
    const impostor = await signUp('Not Jo', { verified: false });
    const jo = visitor(site, impostor.email);
    await jo.ask(id);
    const path = await jo.path();
    for (const as of [ann, impostor]) {
      expect((await site.call('POST', path, { as })).body.code).toBe('not-yours');
    }
    const guessed = path.replace(/.{40}$/, '0'.repeat(40));
    expect((await site.call('POST', `${guessed}/sign-in`)).status).toBe(404);
    expect((await jo.open()).person.account).toBe('unverified');
    expect((await site.call('GET', '/me/export', { as: impostor })).body.mailLinks).toEqual([]);
  });

  test('sent again is the same link and hold; a corrected address takes both over', async ({
    site,
    owner,
  }) => {
    const id = await site.create(owner);
    const [typo, jo, key] = [visitor(site), visitor(site), randomUUID()];
    await typo.ask(id, { key });
    const first = await typo.path();
    site.setClock('2027-03-01T12:10Z');
    expect((await typo.ask(id, { key })).body.heldUntil).toBe(HELD_UNTIL);
    expect([await typo.path(), (await typo.mails()).length]).toEqual([first, 2]);

    expect((await jo.ask(id, { key })).body.heldUntil).toBe(HELD_UNTIL);
    expect([await count(site, id), (await site.call('GET', first)).status]).toEqual([1, 404]);
    expect(await everything(site)).not.toContain(typo.email);

    // Without her key, a request for her address neither adds to her hold nor takes it away.
    const strangers = randomUUID();
    await jo.ask(id, { key: strangers });
    expect(await count(site, id)).toBe(1);
    await visitor(site).ask(id, { key: strangers });
    expect([await count(site, id), (await jo.open()).heldUntil]).toEqual([2, expect.any(String)]);
  });

  test('an unused hold passes to the line, and its link then offers the line', async ({
    site,
    owner,
    ann,
  }) => {
    const id = await site.create(owner, { maxMembers: 1 });
    const [jo, kim] = [visitor(site), visitor(site)];
    await jo.ask(id);
    await site.book(ann, id, { waitlist: true });
    expect((await kim.ask(id)).body.heldUntil).toBeNull();
    expect((await kim.mails())[0].text).toContain('confirming puts you on the waitlist');

    await site.sweep('2027-03-01T12:29:59Z');
    expect(await site.statusOf(ann, id)).toBe('waitlisted');
    await site.sweep('2027-03-01T12:30:01Z');
    expect([await site.statusOf(ann, id), await count(site, id)]).toEqual(['booked', 1]);
    expect(await jo.open()).toMatchObject({ state: 'open', heldUntil: null });
    expect([await jo.finish(), await kim.finish({ waitlist: true })]).toMatchObject([
      { outcome: 'refused', refusal: { code: 'group-full' } },
      { outcome: 'waitlisted' },
    ]);
  });

  test('holds do not count toward the minimum, and go with a call-off', async ({ site, owner }) => {
    const id = await site.create(owner, { ...SOON, minMembers: 1, decideHoursBefore: 24 });
    site.setClock('2027-03-08T10:20Z');
    const jo = visitor(site);
    await jo.ask(id);
    await jo.mails();
    await site.sweep('2027-03-08T10:31Z');
    expect(await site.group(id)).toMatchObject({ calledOff: true, bookedCount: 0 });
    expect((await jo.finish()).refusal.code).toBe('group-called-off');
    expect((await visitor(site).ask(id)).body.code).toBe('group-called-off');
  });

  test('a hold follows a move and ends at the start', async ({ site, owner }) => {
    const id = await site.create(owner, SOON);
    const jo = visitor(site);
    await jo.ask(id);
    await organiser(site, owner).edit(id, { startDate: '2027-03-01', time: '12:15' });
    expect((await jo.mails())[0].text).toMatch(/on Mon, Mar 1, 2027 at 12:15 PM.*until 12:15 PM/s);
    site.setClock('2027-03-01T12:16Z');
    expect((await visitor(site).ask(id)).body.code).toBe('group-over');
    expect([(await jo.finish()).refusal.code, await count(site, id)]).toEqual(['group-over', 0]);
  });

  test('a link says what has changed since its mail, and books what is still allowed', async ({
    site,
    owner,
  }) => {
    const id = await site.create(owner, { ...SOON, maxGuests: 2 });
    const jo = visitor(site);
    await jo.ask(id, { guests: 2 });
    expect(await jo.open()).toMatchObject({ guests: 2, fewerGuests: false, moved: false });
    await organiser(site, owner).edit(id, { maxGuests: 1, startDate: '2027-03-10' });
    expect(await jo.open()).toMatchObject({ guests: 1, fewerGuests: true, moved: true });
    expect([(await jo.finish()).outcome, await count(site, id)]).toEqual(['booked', 2]);
  });

  test('a hold leaves the door free from the start', async ({ site, owner }) => {
    const id = await site.create(owner, { ...SOON, maxMembers: 1 });
    site.setClock('2027-03-09T10:25Z');
    await visitor(site).ask(id);
    await site.sweep('2027-03-09T10:30Z');
    expect(await count(site, id)).toBe(0);
  });

  test('a group that is made private or deleted shows nothing of itself', async ({
    site,
    owner,
  }) => {
    const club = await startClub(site, owner);
    const id = await club.create();
    const jo = visitor(site);
    await jo.ask(id);
    await jo.mails();
    await organiser(site, owner).edit(id, { visibility: 'members' });
    expect(await jo.open()).not.toHaveProperty('group');
    const [hidden, missing] = [await visitor(site).ask(id), await visitor(site).ask('nothing')];
    expect([hidden.status, hidden.text]).toEqual([404, missing.text]);

    await site.call('DELETE', `/groups/${id}`, { as: owner });
    expect((await jo.finish()).refusal.code).toBe('group-not-found');
    expect(await everything(site)).not.toContain('mailHolds');
  });

  test('with mail down, only the latest mail goes, and says what is true by then', async ({
    site,
    owner,
  }) => {
    const id = await site.create(owner);
    const [jo, key] = [visitor(site), randomUUID()];
    await site.smtp.stop();
    await jo.ask(id, { key });
    await jo.ask(id, { key });
    await site.sweep();
    await site.smtp.start();
    await site.sweep('2027-03-01T12:40Z');
    expect((await jo.mails()).map(({ text }) => text)).toEqual([
      expect.stringContaining('No place is held for you'),
    ]);
    expect((await jo.finish()).outcome).toBe('booked');
  });

  test('the address is erased within a day, and with its account', async ({ site, owner, ann }) => {
    const id = await site.create(owner);
    const jo = visitor(site);
    await jo.ask(id, { name: 'Jolene' });
    await visitor(site, ann.email).ask(id);
    expect((await site.call('GET', '/me/export', { as: ann })).body.mailLinks).toMatchObject([
      { purpose: 'book', groupId: id, email: ann.email },
    ]);
    await deleteAccountOf(site, ann);
    expect(await everything(site)).not.toContain(ann.email);

    await site.sweep('2027-03-02T11:49Z');
    expect((await jo.open()).state).toBe('open');
    await site.sweep('2027-03-02T11:55Z');
    expect(await jo.open()).toMatchObject({ state: 'expired', group: { _id: id, bookedCount: 0 } });
    expect(await everything(site)).not.toMatch(/visitor\.|Jolene/);
  });

  test('bad input names its field, and costs the address nothing', async ({ site, owner }) => {
    const id = await site.create(owner);
    const jo = visitor(site);
    const bad = [
      { name: ' ' },
      { email: 'a@b.org, c@d.org' },
      { email: 'jo@gmail' },
      { key: '1' },
      ...Array(3).fill({ guests: 1 }),
    ];
    for (const fields of bad) {
      expect(Object.keys((await jo.ask(id, fields)).body.fields)).toEqual(Object.keys(fields));
    }
    expect([(await jo.ask(id)).status, (await jo.mails()).length]).toEqual([202, 1]);

    site.settings.smtp = null;
    expect([(await visitor(site).ask(id)).body.code, await count(site, id)]).toEqual([
      'no-mail',
      1,
    ]);
  });
});

describe('one address', () => {
  const signIn = (site: Site, email: string, next?: string) =>
    site.call('POST', '/sign-in/by-mail', { body: { email, next } });

  test('gets 3 links in any hour and 10 in any day, however it is spelled', async ({ site }) => {
    const spellings = ['jo.doe@gmail.com', 'JoDoe+1@gmail.com', 'j.odoe@googlemail.com'];
    const burst = async (at: string) => {
      site.setClock(at);
      const answers = await Promise.all(
        [...spellings, ...spellings].map((one) => signIn(site, one)),
      );
      await site.sweep();
      return tally(answers)[202] ?? 0;
    };
    const granted = [];
    for (const time of ['12:50', '13:10', '13:51', '15:00', '17:00', '23:00'])
      granted.push(await burst(`2027-03-01T${time}Z`));
    granted.push(await burst('2027-03-02T12:00Z'), await burst('2027-03-02T12:51Z'));
    expect([granted, site.smtp.received.length]).toEqual([[3, 0, 3, 3, 1, 0, 0, 3], 13]);
    expect((await signIn(site, spellings[0])).body.error).toBe(
      'One address gets at most 10 of these mails a day. Try again in 1 h.',
    );
  });

  test('gets no more at once after mail was down', async ({ site, owner }) => {
    const id = await site.create(owner);
    const jo = visitor(site);
    for (const hour of [12, 14]) {
      site.setClock(`2027-03-01T${hour}:00Z`);
      await Promise.all([1, 2, 3].map(() => jo.ask(id)));
    }
    expect(await jo.mails()).toHaveLength(3);
  });

  test('can stop them for 30 days, which nobody else can tell', async ({ site }) => {
    const jo = visitor(site);
    await signIn(site, jo.email);
    const stop = await jo.path('stop-links');
    const forged = stop.replace(/.{40}$/, '0'.repeat(40));
    expect((await site.call('POST', forged)).status).toBe(404);
    expect((await site.call('POST', stop)).body).toEqual({ modifiedCount: 1 });
    site.setClock('2027-03-31T11:00Z');
    expect([(await signIn(site, jo.email)).status, (await jo.mails()).length]).toEqual([202, 1]);
    site.setClock('2027-03-31T13:00Z');
    await signIn(site, jo.email);
    expect(await jo.mails()).toHaveLength(2);
  });

  test('signs in by a link that leads only to this site, and is soon spent', async ({ site }) => {
    const jo = visitor(site);
    for (const next of [
      'https://example.com',
      '//example.com',
      '/\\example.com',
      '/\t/example.com',
    ]) {
      expect((await signIn(site, jo.email, next)).status).toBe(400);
    }
    await signIn(site, jo.email, '/dashboard');
    expect(await jo.open()).toMatchObject({ next: '/dashboard', person: { name: '' } });
    await site.call('POST', `${await jo.path()}/sign-in`);
    site.setClock('2027-03-01T12:11Z');
    expect((await jo.open()).state).toBe('expired');

    await signIn(site, jo.email);
    const { as, outcome } = await jo.finish({ name: 'Jo' });
    expect([outcome, (await site.auth.getUser(as.uid)).displayName]).toEqual(['signed-in', 'Jo']);
  });
});

test('a club is joined by mail: by approval, by invitation, and not when banned', async ({
  site,
  owner,
  ann,
}) => {
  const club = await startClub(site, owner, { joining: 'approval' });
  await club.setRole(ann, 'banned');
  const ask = (email: string, invitation?: string) =>
    club.call('POST', '/members/by-mail', undefined, { name: 'Jo', email, invitation });
  const [jo, kim, banned] = [visitor(site), visitor(site), visitor(site, ann.email)];
  const asked = [
    await ask(jo.email),
    await ask(kim.email, await club.link()),
    await ask(ann.email),
  ];
  expect([tally(asked), (await ask(jo.email, 'stale')).status]).toEqual([{ 202: 3 }, 404]);

  expect((await jo.mails())[0].text).not.toContain('Chess');
  expect(await jo.open()).toMatchObject({ club: { name: 'Chess Circle' }, next: `/c/${club.id}` });
  expect([await jo.finish(), await kim.finish(), await banned.finish()]).toMatchObject([
    { outcome: 'applied' },
    { outcome: 'joined' },
    { outcome: 'refused', refusal: { code: 'banned' } },
  ]);
  expect(await club.roster()).toMatchObject([{ userName: 'Jo' }, { userName: owner.name }]);
});

test('an invitation that is reset meanwhile leaves a plain request', async ({ site, owner }) => {
  const club = await startClub(site, owner, { joining: 'approval' });
  const jo = visitor(site);
  const invitation = await club.link();
  await club.call('POST', '/members/by-mail', undefined, {
    name: 'Jo',
    email: jo.email,
    invitation,
  });
  expect((await jo.open()).invitedAs).toBe('member');
  await club.link('member', true);
  expect([(await jo.open()).invitedAs, (await jo.finish()).outcome]).toEqual([null, 'applied']);
});
