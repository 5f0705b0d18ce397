import { describe, expect } from 'vitest';
import { runJob } from '../../src/app/jobs';
import { signUp } from '../support/accounts';
import { readCalendar } from '../support/calendars';
import { uploadPlain } from '../support/pictures';
import { SITE_URL, test } from '../support/site';

const berlin = { startDate: '2027-04-27', time: '19:30', timeZone: 'Europe/Berlin' };

const MARK = `${SITE_URL}/art/logo.png`;

/** The addresses that opening a mail would fetch. */
const loadedBy = (html: string | false) =>
  Array.from(String(html).matchAll(/(?:src="|url\()([^")]*)/g), ([, address]) => address);

describe('a notice', () => {
  test('of a booking comes by bell and by mail, with the time, its zone and a calendar entry', async ({
    site,
    owner,
    ann,
  }) => {
    const id = await site.create(owner, { ...berlin, maxGuests: 1 });
    await site.book(ann, id, { guests: 1 });
    await site.sweep();

    expect(await site.notices(ann)).toMatchObject([
      { news: { kind: 'booked' }, meeting: { id }, read: false },
    ]);
    const [{ mail }] = site.smtp.mailsTo(ann);
    expect(mail.subject).toBe('You are booked: Sunday Park Sketchers');
    for (const part of [mail.text, mail.html]) {
      expect(part).toContain('Tue, Apr 27, 2027 at 7:30 PM (Berlin time)');
      expect(part).toContain('you and a guest');
      expect(part).toContain(`${SITE_URL}/all-group/${id}`);
    }
    expect(readCalendar(mail.attachments[0].content.toString())).toMatchObject([
      { start: '2027-04-27T17:30:00.000Z', status: 'CONFIRMED' },
    ]);
  });

  test('tells the one who was promoted, and not that they are waiting', async ({
    site,
    owner,
    ann,
    bob,
  }) => {
    const id = await site.create(owner, { maxMembers: 1 });
    await site.book(ann, id);
    await site.book(bob, id, { waitlist: true });
    await site.cancel(ann, id);
    await site.sweep();
    expect(site.subjects(bob)).toEqual([
      'A place came free, and it is yours: Sunday Park Sketchers',
    ]);
  });

  test('of a change gives old and new to each member alone, and never the link', async ({
    site,
    owner,
    ann,
    bob,
    cai,
  }) => {
    const id = await site.create(owner, { ...berlin, maxMembers: 1, arrivalNote: 'Code 4711' });
    await site.book(cai, id);
    await site.cancel(cai, id);
    await site.book(ann, id);
    await site.book(bob, id, { waitlist: true });
    await site.sweep();
    site.smtp.received.length = 0;
    await site.call('PATCH', `/groups/${id}`, {
      as: owner,
      body: { time: '20:30', meetingType: 'online', meetLink: 'https://meet.example.org/first' },
    });
    await site.sweep();
    await site.call('PATCH', `/groups/${id}`, {
      as: owner,
      body: { meetLink: 'https://meet.example.org/second' },
    });
    await site.sweep('2027-03-01T12:11Z');

    // The link is not for those who wait, so neither is news of it.
    expect([ann, bob].map((member) => site.smtp.mailsTo(member).length)).toEqual([2, 1]);
    expect(site.smtp.mailsTo(ann)[1].mail.text).toContain('The meeting link has changed.');
    for (const [member, other] of [
      [ann, bob],
      [bob, ann],
    ]) {
      const [moved] = site.smtp.mailsTo(member);
      expect(moved.to).toEqual([member.email]);
      expect(moved.mail.text).toMatch(/New time: .* 8:30 PM .* It was: .* 7:30 PM/);
      expect(moved.mail.text).toContain('New place: Online. It was: The bandstand.');
      const all = JSON.stringify(
        site.smtp
          .mailsTo(member)
          .map(({ mail }) => [mail, String(mail.attachments[0].content)])
          .concat(await site.notices(member)),
      );
      for (const secret of [other.email, owner.email, 'meet.example.org', 'Code 4711'])
        expect(all).not.toContain(secret);
    }
  });

  test('of a deletion cancels the calendar entry; a past group goes quietly', async ({
    site,
    owner,
    ann,
  }) => {
    const [id, past] = [
      await site.create(owner),
      await site.create(owner, { startDate: '2027-03-02' }),
    ];
    await site.book(ann, id);
    await site.sweep();
    await site.book(ann, past);
    await site.sweep('2027-03-03T00:00Z');
    for (const one of [id, past]) await site.call('DELETE', `/groups/${one}`, { as: owner });
    await site.sweep();

    expect(await site.news(ann)).toEqual(['booked', 'booked', 'deleted']);
    const [[booked], [deleted]] = site.smtp
      .mailsTo(ann)
      .map(({ mail }) => readCalendar(String(mail.attachments[0].content)));
    expect(deleted).toMatchObject({ uid: booked.uid, status: 'CANCELLED' });
    expect(deleted.sequence).toBeGreaterThan(booked.sequence);
  });

  test("keeps users' text as text in the subject, the headers and the HTML", async ({
    site,
    owner,
    ann,
  }) => {
    const id = await site.create(owner, {
      groupName: 'Ünï <img src=x>\r\nBcc: spy@example.org =?utf-8?Q?=0A?=',
      location: '<script>"&',
    });
    await site.book(ann, id);
    await site.sweep();
    const [{ to, mail }] = site.smtp.received;
    expect([to, mail.headers.has('bcc')]).toEqual([[ann.email], false]);
    expect(mail.subject).toBe(
      'You are booked: Ünï <img src=x> Bcc: spy@example.org = ?utf-8?Q?=0A?=',
    );
    expect(mail.html).toContain('&lt;script&gt;&quot;&amp;');
    expect(mail.html).not.toMatch(/<img src=x|<script/);
    expect(loadedBy(mail.html)).toEqual([MARK, `${SITE_URL}/art/covers/drawing-painting.jpg`]);
  });

  test('shows the cover that was uploaded or chosen, and never an outside image', async ({
    site,
    owner,
    ann,
  }) => {
    const url = await uploadPlain(site, owner);
    const outside = url.replace(SITE_URL, 'https://elsewhere.example.org');
    for (const imageUrl of [url, outside]) {
      await site.book(ann, await site.create(owner, { imageUrl, cover: 'cooking-2' }));
      await site.sweep();
    }
    expect(site.smtp.mailsTo(ann).map(({ mail }) => loadedBy(mail.html))).toEqual([
      [MARK, url.replace('large', 'small')],
      [MARK, `${SITE_URL}/art/covers/cooking.jpg`],
    ]);
  });
});

describe('nobody is left unaware', () => {
  test('of a group that is called off and deleted before its jobs have run', async ({
    site,
    owner,
    ann,
  }) => {
    const id = await site.create(owner);
    await site.book(ann, id);
    await site.sweep();
    await site.call('POST', `/groups/${id}/call-off`, { as: owner, body: { reason: 'Rain' } });
    await site.call('DELETE', `/groups/${id}`, { as: owner });
    const deletion = (await site.jobs()).find((job) => job.id.startsWith('deleted'));
    await runJob(site, deletion?.id ?? '');
    await site.sweep();
    expect(await site.news(ann)).toEqual(['booked', 'deleted']);
    expect(site.subjects(ann).at(-1)).toBe('Deleted: Sunday Park Sketchers');
  });

  test('of a new arrival note, which is not quoted', async ({ site, owner, ann }) => {
    const id = await site.create(owner, { arrivalNote: '12 Mill Lane' });
    await site.book(ann, id);
    await site.sweep();
    await site.call('PATCH', `/groups/${id}`, {
      as: owner,
      body: { arrivalNote: '3 Quay Street' },
    });
    await site.sweep();
    const { text } = site.smtp.mailsTo(ann)[1].mail;
    expect(text).toContain('What to do when you arrive has changed.');
    expect(text).not.toMatch(/Mill Lane|Quay Street/);
  });
});

describe('the reminder', () => {
  test('comes once, a day before, to those who held a place by then', async ({
    site,
    owner,
    ann,
    bob,
    cai,
  }) => {
    const id = await site.create(owner, { ...berlin, maxMembers: 2 });
    await site.book(ann, id);
    await site.sweep('2027-04-26T17:29Z');
    expect(await site.news(ann)).toEqual(['booked']);

    site.setClock('2027-04-26T19:00Z');
    await site.book(bob, id);
    await site.book(cai, id, { waitlist: true });
    await site.sweep();
    await site.sweep();
    expect([await site.news(ann), await site.news(bob), await site.news(cai)]).toEqual([
      ['booked', 'reminder'],
      ['booked'],
      ['waitlisted'],
    ]);
    expect(site.subjects(ann).at(-1)).toBe('Coming up: Sunday Park Sketchers');
  });

  test('follows a move, and is dropped by a sweep that comes after the start', async ({
    site,
    owner,
    ann,
  }) => {
    const id = await site.create(owner, berlin);
    await site.book(ann, id);
    await site.sweep('2027-04-26T18:00Z');
    for (const [startDate, sweepAt] of [
      ['2027-05-04', '2027-05-03T18:00Z'],
      ['2027-05-11', '2027-05-11T18:00Z'],
    ]) {
      await site.call('PATCH', `/groups/${id}`, { as: owner, body: { startDate } });
      await site.sweep();
      await site.sweep(sweepAt);
    }
    expect(await site.news(ann)).toEqual(['booked', 'reminder', 'changed', 'reminder', 'changed']);
  });

  test('does not come for a group that is called off', async ({ site, owner, ann }) => {
    const id = await site.create(owner, berlin);
    await site.book(ann, id);
    await site.sweep('2027-04-25T17:30Z');
    await site.call('POST', `/groups/${id}/call-off`, { as: owner, body: { reason: 'Rain' } });
    await site.sweep('2027-04-26T18:00Z');
    expect(await site.news(ann)).toEqual(['booked', 'called-off']);
  });

  test('is not mailed late for a group called off while the mail server was down', async ({
    site,
    owner,
    ann,
  }) => {
    const id = await site.create(owner, berlin);
    await site.book(ann, id);
    await site.sweep();
    await site.smtp.stop();
    await site.sweep('2027-04-26T18:00Z');
    await site.call('POST', `/groups/${id}/call-off`, { as: owner, body: { reason: 'Rain' } });
    await site.smtp.start();
    await site.sweep('2027-04-26T19:00Z');
    expect(site.subjects(ann)).toEqual([
      'You are booked: Sunday Park Sketchers',
      'Called off: Sunday Park Sketchers',
    ]);
  });
});

describe('mail', () => {
  test('goes only to verified addresses whose owners want it; the bell rings for all', async ({
    site,
    owner,
    ann,
    bob,
  }) => {
    const unverified = await signUp('Una', { verified: false });
    await site.db.doc(`users/${bob.uid}/settings/preferences`).set({ bookings: false });
    const id = await site.create(owner);
    for (const member of [ann, bob, unverified]) await site.book(member, id);
    await site.sweep();
    expect(site.smtp.received.map(({ to }) => to)).toEqual([[ann.email]]);
    for (const member of [bob, unverified]) expect(await site.news(member)).toEqual(['booked']);
  });

  test('stops on one POST to its unsubscribe address, and not on a GET', async ({
    site,
    owner,
    ann,
  }) => {
    const bookAnother = async () => {
      await site.book(ann, await site.create(owner));
      await site.sweep();
      return site.smtp.mailsTo(ann).length;
    };
    await bookAnother();
    const [{ raw, mail }] = site.smtp.received;
    expect(raw).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
    const path =
      /List-Unsubscribe:\s+<https:\/\/pastime.example.org\/api(.+)>/.exec(raw)?.[1] ?? '';

    expect(mail.text).toContain((await site.call('GET', path)).headers.get('Location'));
    expect(await bookAnother()).toBe(2);
    const form = {
      raw: 'List-Unsubscribe=One-Click',
      headers: { 'Content-Type': 'application/x-www-form-urlencoded' },
    };
    expect((await site.call('POST', path, form)).status).toBe(200);
    expect(await bookAnother()).toBe(2);
    expect(await site.news(ann)).toHaveLength(3);
  });

  test('is optional: without a server the bell works and no job is left', async ({
    site,
    owner,
    ann,
  }) => {
    site.settings.smtp = null;
    await site.book(ann, await site.create(owner));
    await site.sweep();
    expect([await site.news(ann), await site.jobs()]).toEqual([['booked'], []]);
    expect((await site.call('GET', '/features')).body).toEqual({ mail: false });
  });
});
