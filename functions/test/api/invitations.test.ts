import { describe, expect } from 'vitest';
import { DOCUMENTS } from '../../src/domain/storage/documents';
import { signInWithLink, signUp, type Account } from '../support/accounts';
import { tally } from '../support/client';
import { deleteAccountOf, startClub } from '../support/clubs';
import { dump } from '../support/dump';
import { visitor } from '../support/mail-links';
import { SITE_URL, test, type Site } from '../support/site';

const SUBJECT = 'Olga Owner invites you to Chess Circle';
const NEXT_DAY = '2027-03-02T12:30:00Z';
const NEXT_MONTH = '2027-03-31T12:30:00Z';

type Someone = { email: string };

async function invitingClub(site: Site, owner: Account, fields = {}) {
  const club = await startClub(site, owner, fields);
  const send = (text: string, preview = false, as = owner) =>
    club.call('POST', '/invitations', as, { text, preview });
  const invite = (people: Someone[], as = owner) =>
    send(people.map(({ email }) => email).join(), false, as);
  return { ...club, send, invite };
}

/** How many invitations each has had, once the jobs have run. */
async function invitationsTo(site: Site, ...people: Someone[]) {
  await site.sweep();
  const isOne = (subject = '') => subject.includes(' invites you to ');
  return people.map(
    (one) => site.smtp.mailsTo(one).filter(({ mail }) => isOne(mail.subject)).length,
  );
}

/** Those whose address is in a top-level document, as links, jobs and mailboxes are. */
async function kept(site: Site, ...people: Someone[]) {
  const collections = await Promise.all((await site.db.listCollections()).map((one) => one.get()));
  const stored = JSON.stringify(collections.flatMap(({ docs }) => docs.map((one) => one.data())));
  return people.filter(({ email }) => stored.includes(email));
}

describe('an invitation', () => {
  test('is previewed, mailed once, and joins with one press', async ({ site, owner }) => {
    const club = await invitingClub(site, owner, { joining: 'approval' });
    const jo = visitor(site);
    const text = `\ufeffMembers\r\nSurname;E-mail;First name\r\nWeiß;${jo.email.toUpperCase()};Jörg\r\nRay;;Bob\r\n`;
    const read = {
      people: [{ name: 'Jörg Weiß', email: jo.email }],
      skipped: [{ line: 4, reason: '“Bob Ray” has no e-mail address.' }],
    };
    expect((await club.send(text, true)).body).toEqual({ ...read, alreadyInvited: 0, left: 500 });
    expect(await kept(site, jo)).toEqual([]);

    expect((await club.send(text)).body).toEqual({ ...read, alreadyInvited: 0, left: 499 });
    expect((await club.send(text)).body).toEqual({ ...read, alreadyInvited: 1, left: 499 });
    expect((await jo.mails()).map(({ subject }) => subject)).toEqual([SUBJECT]);

    // Reading the mail sweeps, and a sweep notes its time.
    const before = { ...(await dump(site.db)), 'meta/health': expect.anything() };
    expect(await jo.open()).toMatchObject({
      state: 'open',
      purpose: 'invitation',
      club: { _id: club.id, memberCount: 1 },
      person: { name: '', suggestedName: 'Jörg Weiß', account: 'none' },
    });
    expect(await dump(site.db)).toEqual(before);

    const { as, outcome } = await jo.finish({ name: 'Jo' });
    expect([outcome, await club.roleOf(as)]).toEqual(['joined', 'member']);
    expect((await site.auth.getUser(as.uid)).displayName).toBe('Jo');
    expect(await jo.open()).toMatchObject({ state: 'used', next: `/c/${club.id}` });
    expect(JSON.stringify(await dump(site.db))).not.toContain(jo.email);
  });

  test('joins a verified account without signing it in, unless it is banned', async ({
    site,
    owner,
    ann,
    bob,
  }) => {
    const club = await invitingClub(site, owner, { joining: 'approval' });
    const squatter = await signUp('Not Verified', { verified: false });
    await club.invite([ann, bob, squatter]);
    const paths = [];
    for (const { email } of [ann, bob, squatter]) paths.push(await visitor(site, email).path());
    const [anns, bobs, squatters] = paths;
    await club.setRole(bob, 'banned');

    expect((await site.call('GET', anns)).text).not.toContain(ann.name);
    expect((await site.call('POST', `${anns}/sign-in`)).body.code).toBe('not-yours');
    expect((await site.call('POST', anns, { as: bob })).body.code).toBe('not-yours');
    expect((await site.call('POST', `${anns}/accept`)).body).toEqual({
      outcome: 'joined',
      already: false,
    });
    expect((await site.call('POST', `${anns}/accept`)).status).toBe(404);
    expect((await site.call('POST', `${bobs}/accept`)).status).toBe(404);
    expect((await site.call('POST', `${squatters}/accept`)).body.code).toBe('unverified');
    expect(await Promise.all([ann, bob, squatter].map(club.roleOf))).toEqual([
      'member',
      'banned',
      null,
    ]);

    await visitor(site, squatter.email).finish({ name: 'Another Name' });
    for (const { uid, name } of [ann, squatter]) {
      expect((await site.auth.getUser(uid)).displayName).toBe(name);
    }
  });

  test('still joins, with a name, after a press that broke off', async ({ site, owner }) => {
    const club = await invitingClub(site, owner);
    const jo = visitor(site);
    await club.send(`Jo Lee <${jo.email}>`);
    const path = await jo.path();
    await site.call('POST', `${path}/sign-in`);
    await site.sweep(NEXT_DAY);
    const { uid } = await signInWithLink((await site.call('POST', `${path}/sign-in`)).body);
    expect((await site.call('POST', `${path}/sign-in`)).body.code).toBe('not-yours');
    expect((await site.call('POST', `${path}/accept`)).body.outcome).toBe('joined');
    expect((await site.auth.getUser(uid)).displayName).toBe('Jo Lee');
  });

  test('ends when its person joins or is turned down, or it is withdrawn', async ({
    site,
    owner,
    ann,
    bob,
    cai,
  }) => {
    const club = await invitingClub(site, owner, { joining: 'approval' });
    const other = await invitingClub(site, owner, { name: 'Go Club' });
    const [jo, kim] = [visitor(site), visitor(site)];
    const invited = [ann, bob, cai, jo];
    await club.invite(invited);
    await other.invite([kim]);
    await site.sweep();

    await club.join(ann, await club.link());
    for (const applicant of [bob, cai]) await club.join(applicant);
    expect(await kept(site, ...invited)).toEqual([bob, cai, jo]);
    for (const one of [ann, bob]) await club.remove(one);
    expect(await kept(site, ...invited)).toEqual([cai, jo]);

    expect((await club.call('DELETE', '/invitations', owner)).body).toEqual({ withdrawn: true });
    expect((await club.invite(invited)).body.alreadyInvited).toBe(4);
    expect(await invitationsTo(site, ...invited)).toEqual([1, 1, 1, 1]);
    expect(await kept(site, ...invited, kim)).toEqual([kim]);
    for (const { email } of [ann, cai]) {
      expect((await site.call('POST', `${await visitor(site, email).path()}/accept`)).status).toBe(
        404,
      );
    }
  });

  test('passes over members, the banned and the unsubscribed, and does not say so', async ({
    site,
    owner,
    ann,
    bob,
    cai,
  }) => {
    const club = await invitingClub(site, owner);
    const jo = visitor(site);
    await club.add(bob, 'banned');
    const nothing = { bookings: false, changes: false, reminders: false, announcements: false };
    await site.db.doc(`users/${cai.uid}/settings/preferences`).set(nothing);
    const everyone = [owner, ann, bob, cai, jo];
    const people = everyone.map(({ email }) => ({ name: '', email }));
    const reply = { people, skipped: [], left: 495 };

    expect((await club.invite(everyone)).body).toEqual({ ...reply, alreadyInvited: 0 });
    await club.join(ann);
    expect(await invitationsTo(site, ...everyone)).toEqual([0, 0, 0, 0, 1]);
    expect(await kept(site, ...everyone)).toEqual([jo]);
    expect((await club.invite(everyone)).body).toEqual({ ...reply, alreadyInvited: 5 });
  });

  test('can be declined for one club or stopped for all, for good', async ({ site, owner }) => {
    const club = await invitingClub(site, owner);
    const other = await invitingClub(site, owner, { name: 'Go Club' });
    const [jo, kim, lou] = [visitor(site), visitor(site), visitor(site)];
    await club.invite([jo, kim, lou]);
    const [page] = /\/unsubscribe\/invitations\/\w+(?=\?from=club)/.exec(
      (await jo.mails())[0].text ?? '',
    ) ?? [''];
    const decline = page.replace('/invitations/', '/club-invitations/');
    expect(
      (
        await site.call(
          'POST',
          decline.replace(/.$/, (last) => (last === '0' ? '1' : '0')),
        )
      ).status,
    ).toBe(404);
    expect((await site.call('POST', decline)).status).toBe(200);
    const [{ raw }] = site.smtp.mailsTo(kim);
    expect(raw).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
    const oneClick = /List-Unsubscribe: <(.*)>/.exec(raw)?.[1].replace(SITE_URL, site.origin) ?? '';
    const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
    expect((await fetch(oneClick, { method: 'POST', body })).status).toBe(200);
    expect(await kept(site, jo, kim, lou)).toEqual([lou]);
    expect((await jo.open()).state).toBe('expired');

    await site.sweep(NEXT_MONTH);
    expect(await kept(site, lou)).toEqual([]);
    const alias = { email: kim.email.replace('@', '+club@') };
    await club.invite([jo, kim, alias, lou]);
    expect(await invitationsTo(site, jo, kim, alias, lou)).toEqual([1, 1, 0, 2]);
    await other.invite([jo, kim]);
    expect(await invitationsTo(site, jo, kim)).toEqual([2, 1]);
  });

  test('waits while mail is down, and then says what is true', async ({ site, owner, ann }) => {
    const club = await invitingClub(site, owner);
    const closing = await invitingClub(site, owner, { name: 'Go Club' });
    await club.add(ann, 'organiser');
    const [jo, kim, lou, unknown] = [visitor(site), visitor(site), visitor(site), visitor(site)];
    await site.smtp.stop();
    await club.invite([unknown, jo]);
    await club.invite([kim], ann);
    await closing.invite([lou]);
    await site.sweep();

    await club.call('PATCH', '', owner, { name: 'Chess Friends' });
    await club.setRole(ann, 'member');
    await closing.call('DELETE', '', owner);
    await site.sweep();
    expect(await kept(site, jo, lou)).toEqual([jo]);
    site.smtp.refused.set(unknown.email, 550);
    await site.smtp.start();
    await site.sweep(NEXT_DAY);
    expect(await invitationsTo(site, jo, kim, lou)).toEqual([1, 0, 0]);
    expect((await jo.mails())[0].subject).toBe('Olga Owner invites you to Chess Friends');
    expect(await kept(site, jo, kim, unknown)).toEqual([jo]);

    await site.smtp.stop();
    await club.invite([kim]);
    await site.sweep();
    await site.smtp.start();
    // The new job does not wait for the stuck one, which then finds nothing left to mail.
    expect((await club.invite([jo, kim])).body).toMatchObject({ alreadyInvited: 2, left: 499 });
    expect(await invitationsTo(site, jo, kim)).toEqual([1, 1]);
    await site.sweep('2027-03-03T12:30:00Z');
    expect(await invitationsTo(site, jo, kim)).toEqual([1, 1]);
  });

  test('is in the export, and goes with the account', async ({ site, owner, ann }) => {
    const club = await invitingClub(site, owner);
    const declined = await invitingClub(site, owner, { name: 'Go Club' });
    await declined.invite([ann]);
    const token = await visitor(site, ann.email).path('invitations');
    await site.call('POST', `/unsubscribe/club-${token.slice(1)}`);
    await club.invite([ann]);
    expect((await site.call('GET', '/me/export', { as: ann })).body).toMatchObject({
      mailLinks: [{ purpose: 'invitation', clubId: club.id, email: ann.email }],
      invitationStops: { allClubs: false, clubIds: [declined.id] },
    });

    await deleteAccountOf(site, ann);
    expect(await kept(site, ann)).toEqual([]);
    expect((await club.invite([ann])).body.alreadyInvited).toBe(1);
  });
});

describe('limits', () => {
  test('a list needs a verified organiser, UTF-8 and a bounded size', async ({ site, owner }) => {
    const club = await invitingClub(site, owner);
    const unverified = await signUp('Not Verified', { verified: false });
    await club.add(unverified, 'organiser');
    expect((await club.invite([visitor(site)], unverified)).body.code).toBe('unverified');
    for (const text of ['J\ufffdrg <jorg@example.org>', 'a\0@\0b\0']) {
      expect((await club.send(text)).body.error).toContain('CSV UTF-8');
    }
    const replies = [' \n', 'Ann\n'.repeat(5_001), 'a'.repeat(1024 ** 2)].map((text) =>
      club.send(text),
    );
    expect(tally(await Promise.all(replies))).toEqual({
      '400 invalid-input': 2,
      '413 body-too-large': 1,
    });
  });

  test('an organiser and a club each have 500 a day', async ({ site, owner, ann }) => {
    const club = await invitingClub(site, owner);
    const other = await invitingClub(site, owner, { name: 'Go Club' });
    await club.add(ann, 'organiser');
    const crowd = Array.from({ length: 501 }, (_, at) => ({ email: `p${at}@example.org` }));
    expect((await club.invite(crowd.slice(0, 2))).body.left).toBe(498);
    const tooMany = crowd.slice(2);
    for (const { status, body } of [await other.invite(tooMany), await club.invite(tooMany, ann)]) {
      expect([status, body.error]).toEqual([
        429,
        expect.stringContaining('499 new addresses, and 498'),
      ]);
    }
    const never = await other.invite(crowd);
    expect([never.status, never.body.error]).toEqual([400, expect.stringContaining('Split it')]);
    expect(await kept(site, ...crowd)).toHaveLength(2);
    site.setClock(NEXT_DAY);
    expect((await club.invite(crowd.slice(0, 3))).body).toMatchObject({
      alreadyInvited: 2,
      left: 499,
    });

    const today = DOCUMENTS.allowance(owner.uid, `invitations-${Date.parse('2027-03-03')}`);
    await site.db.doc(today).update({ count: 499 });
    const text = crowd
      .slice(0, 6)
      .map(({ email }) => email)
      .join();
    const { body } = await club.call('POST', '/invitations', owner, { text, asManyAsFit: true });
    expect(body).toMatchObject({ alreadyInvited: 3, left: 0, rest: 2 });
    expect(await kept(site, ...crowd.slice(0, 6))).toEqual(crowd.slice(0, 4));
  });

  test('a list of several steps mails each once, and floods no mailbox', async ({
    site,
    owner,
  }) => {
    const club = await invitingClub(site, owner);
    const jo = visitor(site);
    const aliases = ['a', 'b', 'c', 'd'].map((tag) => ({
      email: jo.email.replace('@', `+${tag}@`),
    }));
    const others = Array.from({ length: 7 }, () => visitor(site));
    const list = [...aliases, ...others];
    await club.invite(list);
    expect(await invitationsTo(site, ...list)).toEqual([1, 1, 1, 0, ...others.map(() => 1)]);

    await site.call('POST', '/sign-in/by-mail', { body: { email: jo.email } });
    expect(await jo.open()).toMatchObject({ state: 'open', purpose: 'sign-in' });
    expect((await site.call('POST', `${await jo.path()}/accept`)).status).toBe(404);

    await club.invite(list);
    await site.sweep(NEXT_DAY);
    expect(await invitationsTo(site, ...list)).toEqual(list.map(() => 1));
    expect(site.smtp.mailsTo(aliases[3])[0].mail.text).toContain('29 days');
  });
});
