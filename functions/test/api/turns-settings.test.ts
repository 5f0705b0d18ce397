import { describe, expect } from 'vitest';
import { DRAW, gate, lastMail, STARTED, TURNS } from '../support/admission';
import { groupFields } from '../support/client';
import { weekly } from '../support/series';
import { test } from '../support/site';
import { runJob } from '../../src/app/jobs';

const ONE = { ...TURNS, maxMembers: 1 };

describe('with requests open', () => {
  test('a move takes the draw along, and after the draw leaves its result', async ({
    site,
    owner,
    ann,
    bob,
  }) => {
    const id = await site.create(owner, ONE);
    const night = gate(site, owner, id);
    await night.asked(ann, bob);
    await site.sweep();
    expect((await night.edit({ startDate: '2027-03-02' })).body.fields).toEqual({
      drawHoursBefore: expect.stringContaining('already past'),
    });
    await night.edit({ startDate: '2027-03-12' });
    await site.sweep(DRAW);
    expect(await night.statuses(ann, bob)).toEqual(['requested', 'requested']);
    expect(lastMail(site, ann).text).toMatch(/New time[^]*The draw is on Wed.*Mar 10/);

    await night.edit({ drawHoursBefore: 24 });
    await site.sweep('2027-03-07T11:00:00Z');
    expect(lastMail(site, ann)).toMatchObject({
      subject: 'About your request: Sunday Park Sketchers',
      text: expect.stringMatching(/The draw is on Thu.*Mar 11/),
    });

    await night.draw();
    const drawn = await night.order();
    await night.edit({ startDate: '2027-04-12' });
    await site.sweep('2027-04-11T12:00:00Z');
    expect(await night.order()).toEqual(drawn);
  });

  test('a meeting of a series that comes too near is drawn halfway to its start', async ({
    site,
    owner,
  }) => {
    const [id] = await weekly(site, owner, ONE);
    await gate(site, owner, id).edit({ startDate: '2027-03-02', time: '12:00' });
    expect((await site.group(id)).drawAt).toMatch(/^2027-03-02T00:00/);
  });

  test('the draw uses the maximum of its moment, and a party that cannot fit is told', async ({
    site,
    owner,
    ann,
    bob,
  }) => {
    const id = await site.create(owner, { ...TURNS, maxMembers: 3, maxGuests: 2 });
    const night = gate(site, owner, id);
    await site.book(ann, id, { guests: 2 });
    await night.asked(bob);
    await night.edit({ maxMembers: 2 });
    await site.sweep();
    expect([await site.news(ann), await site.news(bob)]).toEqual([
      ['requested', 'too-large'],
      ['requested'],
    ]);
    expect(
      site.smtp
        .mailsTo(ann)
        .map(({ mail }) => mail.text)
        .join(),
    ).toContain('Your request still stands.');
    await night.edit({ maxMembers: 4 });
    expect(await night.statuses(ann, bob)).toEqual(['requested', 'requested']);
    await site.sweep(DRAW);
    expect(await night.statuses(ann, bob)).toEqual(['booked', 'booked']);
  });

  test.for([
    ['turns', 'first-come', ['requested', 'drawn'], ['requested', 'drawn']],
    ['turns', 'approval', ['requested', 'admission'], ['requested', 'admission', 'lapsed']],
    ['approval', 'turns', ['requested', 'admission'], ['requested', 'admission', 'drawn']],
    ['approval', 'first-come', ['requested', 'waitlisted'], ['requested', 'waitlisted']],
  ])(
    'a switch from %s to %s strands none',
    async ([from, to, atOnce, inTheEnd], { site, owner, ann, bob }) => {
      const id = await site.create(owner, { ...ONE, admission: from });
      const night = gate(site, owner, id);
      await night.asked(ann, bob);
      await site.sweep();
      await night.edit({ admission: to });
      await site.sweep();
      expect(await site.news(bob)).toEqual(atOnce);
      await site.sweep(DRAW);
      await site.sweep(STARTED);
      expect(await site.news(bob)).toEqual(inTheEnd);
      expect((await site.group(id)).requestCount).toBe(0);
      expect((await site.news(owner)).includes('requests')).toBe([from, to].includes('approval'));
    },
  );

  test('they count toward a minimum that is decided before the draw', async ({
    site,
    owner,
    ann,
    bob,
  }) => {
    const plan = { ...TURNS, minMembers: 2, decideHoursBefore: 96 };
    const [enough, tooFew] = [await site.create(owner, plan), await site.create(owner, plan)];
    await gate(site, owner, enough).asked(ann, bob);
    await site.book(ann, tooFew);
    await site.sweep('2027-03-05T10:30:00Z');
    expect(lastMail(site, bob).text).toMatch(/Enough people have asked[^]*The draw is on/);
    await site.sweep(DRAW);
    expect(await site.group(enough)).toMatchObject({ confirmed: true, bookedCount: 2 });
    expect(await site.group(tooFew)).toMatchObject({
      bookedCount: 0,
      calledOffReason: 'It needed 2 to go ahead, and 1 had asked by the deadline.',
    });
    expect(site.subjects(ann)).toContain('Called off: Sunday Park Sketchers');
  });

  test('"Still coming?" follows the draw, and passes a silent winner\'s place to its line', async ({
    site,
    owner,
    ann,
    bob,
  }) => {
    const tooSoon = groupFields({ ...ONE, reconfirmHoursBefore: 48 });
    expect((await site.call('POST', '/groups', { as: owner, body: tooSoon })).body.fields).toEqual({
      reconfirmHoursBefore: expect.stringContaining('after the draw'),
    });
    const night = gate(site, owner, await site.create(owner, { ...ONE, reconfirmHoursBefore: 20 }));
    await night.asked(ann, bob);
    for (const at of [DRAW, '2027-03-08T14:30:00Z', '2027-03-09T00:31:00Z']) await site.sweep(at);
    expect(await night.statuses(...(await night.ranked(ann, bob)))).toEqual(['released', 'booked']);
  });
});

test('a switch for a whole series names each draw, and draws its dates in their order', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const ids = await weekly(site, owner, { ...ONE, admission: 'approval' });
  const weeks = ids.map((id) => gate(site, owner, id));
  for (const week of weeks) await week.asked(ann, bob);
  await site.sweep();
  await weeks[0].call('PATCH', '?scope=later', { admission: 'turns' });
  await site.sweep();
  expect(lastMail(site, ann).text).toMatch(/draw is on Sun, Mar 7[^]*Mar 16.*drawn on Sun, Mar 14/);

  await weeks[0].call('PATCH', '?scope=later', { admission: 'first-come' });
  for (const { id } of await site.jobs()) await runJob(site, id);
  const misses = async (week) => (await week.order()).people.map(({ missed }) => missed);
  expect(await Promise.all(weeks.map(misses))).toEqual([
    [0, 0],
    [1, 0],
    [1, 0],
  ]);
});
