import { describe, expect } from 'vitest';
import { signUp } from '../support/accounts';
import { groupFields } from '../support/client';
import { startClub } from '../support/clubs';
import { START, test } from '../support/site';

describe('creating a group', () => {
  test('stores what was sent, under the name in the token and not in the body', async ({
    site,
    owner,
  }) => {
    const forged = {
      userName: 'Someone Else',
      userEmail: 'x@example.org',
      userPhoto: 'https://x.example/y',
      bookedCount: 9,
    };
    const made = await site.call('POST', '/groups', { as: owner, body: groupFields(forged) });
    expect(made).toMatchObject({ status: 201, body: { insertedId: expect.any(String) } });

    expect(await site.group(made.body.insertedId, owner)).toMatchObject({
      ...groupFields(),
      _id: made.body.insertedId,
      userName: 'Olga Owner',
      userPhoto: 'https://example.org/photo.png',
      userEmail: owner.email,
      bookedCount: 0,
      bookings: [],
      timeZone: 'UTC',
      startsAt: '2999-06-02T10:30:00.000Z',
      durationMinutes: 120,
    });
  });

  test('takes input as people type it', async ({ site, owner }) => {
    const id = await site.create(owner, {
      groupName: '  Pens & Paint #2 ',
      category: 'drawing & PAINTING',
      maxMembers: ' 12',
      time: '9:05',
      timeZone: 'europe/madrid',
      meetingType: 'online',
      location: '',
      meetLink: 'meet.google.com/abc',
    });
    const group = await site.group(id, owner);
    expect(group).toMatchObject({
      groupName: 'Pens & Paint #2',
      category: 'Drawing & Painting',
      maxMembers: 12,
      time: '09:05',
      timeZone: 'Europe/Madrid',
      meetLink: 'https://meet.google.com/abc',
    });
    expect(group).not.toHaveProperty('location');
  });

  test('keeps the wall clock across a clock change', async ({ site, owner }) => {
    const id = await site.create(owner, {
      startDate: '2027-03-20',
      time: '10:00',
      timeZone: 'America/Denver',
    });
    const expected = { time: '10:00', startsAt: '2027-03-20T16:00:00.000Z' };
    expect(await site.group(id)).toMatchObject(expected);
    site.setClock('2027-03-15T00:00Z');
    expect(await site.group(id)).toMatchObject(expected);
  });

  test('makes one group for one Idempotency-Key, even at the same moment', async ({
    site,
    owner,
    ann,
  }) => {
    const post = (as = owner, changes = {}) =>
      site.call('POST', '/groups', {
        as,
        body: groupFields(changes),
        headers: { 'Idempotency-Key': 'a/b' },
      });
    const [first, second] = await Promise.all([post(), post()]);
    expect(second).toMatchObject({ status: 201, body: first.body });
    expect((await site.call('GET', '/groups')).body).toHaveLength(1);

    expect(await post(owner, { groupName: 'Another' })).toMatchObject({
      status: 409,
      body: { code: 'key-reused' },
    });
    expect((await post(ann)).body.insertedId).not.toBe(first.body.insertedId);
  });
});

describe('editing a group', () => {
  test('changes just the fields sent, and says when nothing changed', async ({ site, owner }) => {
    const id = await site.create(owner, {
      maxGuests: 2,
      arrivalNote: 'Code 1234',
      timeZone: 'Asia/Kathmandu',
    });
    const before = await site.group(id, owner);
    const patch = (body: object) => site.call('PATCH', `/groups/${id}`, { as: owner, body });

    expect((await patch({ groupName: 'Renamed' })).body).toEqual({ modifiedCount: 1 });
    expect(await site.group(id, owner)).toEqual({ ...before, groupName: 'Renamed' });
    expect((await patch({ groupName: 'Renamed ' })).body).toEqual({ modifiedCount: 0 });
    expect((await patch({})).body).toEqual({ modifiedCount: 0 });
    // A client may send back all that it read.
    expect((await patch(await site.group(id, owner))).body).toEqual({ modifiedCount: 0 });
  });

  test('cannot reach the count or the owner', async ({ site, owner, ann }) => {
    const id = await site.create(owner);
    const body = { bookedCount: 5, ownerId: ann.uid, organiserIds: [ann.uid], calledOff: true };
    expect((await site.call('PATCH', `/groups/${id}`, { as: owner, body })).body).toEqual({
      modifiedCount: 0,
    });
  });

  test('refuses a maximum below those booked', async ({ site, owner, ann, bob }) => {
    const id = await site.create(owner);
    await site.book(ann, id);
    await site.book(bob, id);
    const cut = (maxMembers: number) =>
      site.call('PATCH', `/groups/${id}`, { as: owner, body: { maxMembers } });
    expect(await cut(1)).toMatchObject({
      status: 409,
      body: { code: 'below-booked', error: 'Cannot set max members below booked members (2)' },
    });
    expect((await cut(2)).status).toBe(200);
  });

  test('swaps the location for a link, and wants the link', async ({ site, owner }) => {
    const id = await site.create(owner);
    const patch = (body: object) => site.call('PATCH', `/groups/${id}`, { as: owner, body });
    expect((await patch({ meetingType: 'online' })).body.fields).toEqual({
      meetLink: 'Meeting link is required.',
    });
    await patch({ meetingType: 'online', meetLink: 'https://meet.example.org/a' });
    expect(await site.group(id, owner)).not.toHaveProperty('location');
    await patch({ meetingType: 'location', location: 'The hall' });
    expect(await site.group(id, owner)).not.toHaveProperty('meetLink');
  });

  test('lets a past group be reworded, and moved only into the future', async ({ site, owner }) => {
    const id = await site.create(owner, { startDate: '2027-03-02' });
    site.setClock('2027-04-01T00:00Z');
    const patch = (changes: object) =>
      site.call('PATCH', `/groups/${id}`, { as: owner, body: groupFields(changes) });
    expect((await patch({ startDate: '2027-03-02', description: 'It was fun.' })).status).toBe(200);
    expect((await patch({ startDate: '2027-03-03' })).body.error).toBe(
      'The start must be in the future.',
    );
    expect((await patch({ startDate: '2027-04-02' })).status).toBe(200);
  });

  test('from another zone leaves the time, the bookings and the members alone', async ({
    site,
    owner,
    ann,
  }) => {
    const madrid = { startDate: '2027-06-01', time: '18:00' };
    const id = await site.create(owner, { ...madrid, timeZone: 'Europe/Madrid' });
    await site.book(ann, id);
    await site.call('PATCH', `/groups/${id}`, {
      as: owner,
      body: groupFields({ ...madrid, description: 'New words.' }),
    });
    await site.sweep();
    expect(await site.group(id)).toMatchObject({
      description: 'New words.',
      startsAt: '2027-06-01T16:00:00.000Z',
      bookedCount: 1,
    });
    expect(await site.news(ann)).toEqual(['booked']);
  });
});

describe('the detail of a group', () => {
  test('has as many empty bookings as places taken, and knows the caller by any letter case', async ({
    site,
    owner,
    ann,
    bob,
  }) => {
    const id = await site.create(owner);
    await site.book(ann, id);
    const detail = async (email: string, as?: typeof ann) =>
      (await site.call('GET', `/groups/${id}?email=${email}`, { as })).body;

    expect(await detail(ann.email.toUpperCase(), ann)).toMatchObject({
      bookings: [{}],
      alreadyBooked: true,
    });
    expect(await detail(bob.email, bob)).toMatchObject({ alreadyBooked: false });
    expect(await detail(ann.email, bob)).not.toHaveProperty('alreadyBooked');
    expect(await detail(ann.email)).not.toHaveProperty('alreadyBooked');
    expect(await detail('undefined')).toMatchObject({ _id: id });
  });

  test('says whether the caller can book or wait', async ({ site, owner, ann, bob, cai }) => {
    const [una, ben] = [await signUp('Una', { verified: false }), await signUp('Ben')];
    const club = await startClub(site, owner);
    await club.add(ben, 'banned');
    const id = await club.create({ maxMembers: 1, verifiedOnly: true });
    const people = Object.entries({ owner, ann, bob, cai, una, ben });
    async function whoCan(): Promise<string[]> {
      const seen = await Promise.all(people.map(([, as]) => site.group(id, as)));
      return people.filter((_, index) => seen[index].canBook).map(([name]) => name);
    }

    expect(await site.group(id)).not.toHaveProperty('canBook');
    expect(await whoCan()).toEqual(['ann', 'bob', 'cai']);
    await site.book(ann, id);
    await site.book(bob, id, { waitlist: true });
    expect(await whoCan()).toEqual(['cai']);
    await site.call('DELETE', `/groups/${id}/attendees/${ann.uid}`, { as: owner });
    expect(await whoCan()).toEqual(['cai']);

    site.setClock('2027-03-09T10:30:00Z');
    expect(await whoCan()).toEqual([]);
    site.setClock(START);
    await site.call('POST', `/groups/${id}/call-off`, { as: owner, body: { reason: 'Rain.' } });
    expect(await whoCan()).toEqual([]);
  });
});
