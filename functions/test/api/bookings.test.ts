import { describe, expect } from 'vitest';
import { signUp } from '../support/accounts';
import { tally } from '../support/client';
import { brokenInvariants } from '../support/invariants';
import { test } from '../support/site';

describe('booking', () => {
  test('takes a place once, and trusts nothing copied into the request', async ({
    site,
    owner,
    ann,
    bob,
  }) => {
    const id = await site.create(owner);
    const copied = {
      groupTitle: 'Forged',
      userEmail: bob.email,
      bookedAt: '2001-01-01T00:00:00Z',
      details: 'x',
      category: 'x',
      meetingType: 'online',
    };
    const body = { insertedId: `${id}_${ann.uid}`, status: 'booked' };
    expect(await site.book(ann, id, copied)).toMatchObject({ status: 201, body });
    expect(await site.book(ann, id)).toMatchObject({ status: 200, body });

    expect((await site.call('GET', '/myBookings', { as: ann })).body).toMatchObject([
      {
        groupTitle: 'Sunday Park Sketchers',
        userEmail: ann.email,
        bookedAt: expect.stringMatching(/^2027-03-01/),
        meetingType: 'location',
      },
    ]);
    expect((await site.group(id)).bookedCount).toBe(1);
  });

  test('gives the last place to one of two, and refuses a tab left open past the start', async ({
    site,
    owner,
    ann,
    bob,
    cai,
  }) => {
    const id = await site.create(owner, { maxMembers: 1, startDate: '2027-03-02' });
    expect(tally(await Promise.all([site.book(ann, id), site.book(bob, id)]))).toEqual({
      201: 1,
      '409 group-full': 1,
    });
    site.setClock('2027-03-02T10:30Z');
    expect((await site.book(cai, id, { waitlist: true })).body).toEqual({
      code: 'group-over',
      error: 'This group has already started.',
    });
  });

  test('is refused to the owner, and for a group that does not exist', async ({ site, owner }) => {
    expect(await site.book(owner, await site.create(owner))).toMatchObject({
      status: 403,
      body: { code: 'own-group' },
    });
    expect(await site.book(owner, 'missing')).toMatchObject({
      status: 404,
      body: { code: 'group-not-found' },
    });
  });

  test('can be cancelled once, and made again', async ({ site, owner, ann }) => {
    const id = await site.create(owner, { maxMembers: 1 });
    await site.book(ann, id);
    expect((await site.cancel(ann, id)).body).toEqual({ deletedCount: 1 });
    expect((await site.cancel(ann, id)).body).toEqual({ deletedCount: 0 });
    expect((await site.group(id)).bookedCount).toBe(0);
    expect((await site.book(ann, id)).status).toBe(201);
    await site.sweep();
    expect(await site.news(ann)).toEqual(['booked', 'cancelled', 'booked']);
  });
});

describe('guests', () => {
  test('each take a place, up to what the organiser allows', async ({ site, owner, ann, bob }) => {
    const id = await site.create(owner, { maxMembers: 4, maxGuests: 2 });
    expect((await site.book(ann, id, { guests: 3 })).body.fields).toEqual({
      guests: 'This group allows at most 2 guests per member.',
    });
    await site.book(ann, id, { guests: '2' });
    expect((await site.group(id)).bookings).toHaveLength(3);
    expect((await site.book(bob, id, { guests: 1 })).body).toEqual({
      code: 'group-full',
      error: 'Only 1 place is left.',
    });
  });

  test('can be changed later, as far as there is room', async ({ site, owner, ann, bob }) => {
    const id = await site.create(owner, { maxMembers: 3, maxGuests: 2 });
    const bring = (guests: number, as = ann) =>
      site.call('PATCH', `/bookings/${id}_${as.uid}`, { as, body: { guests } });
    await site.book(ann, id);
    expect((await bring(1, bob)).status).toBe(404);
    await site.book(bob, id);
    expect((await bring(1)).body.modifiedCount).toBe(1);
    expect((await bring(1)).body.modifiedCount).toBe(0);
    expect((await bring(2)).body.code).toBe('group-full');
    await bring(0);
    expect((await site.group(id)).bookedCount).toBe(2);
  });
});

describe('the waitlist', () => {
  const wait = { waitlist: true };

  test('is joined only when there is no room, and gives neither a place nor the link', async ({
    site,
    owner,
    ann,
    bob,
  }) => {
    const id = await site.create(owner, {
      maxMembers: 1,
      meetingType: 'online',
      meetLink: 'https://meet.example.org/a',
    });
    expect((await site.book(ann, id, wait)).body.status).toBe('booked');
    expect(await site.book(bob, id, wait)).toMatchObject({
      status: 201,
      body: { status: 'waitlisted' },
    });
    const seen = await site.group(id, bob);
    expect(seen).toMatchObject({ bookedCount: 1, waitlistCount: 1, alreadyBooked: false });
    expect(seen).not.toHaveProperty('meetLink');
    await site.cancel(bob, id);
    expect((await site.group(id)).waitlistCount).toBe(0);
  });

  test('gets a freed place before a newcomer can', async ({ site, owner, ann, bob, cai }) => {
    const id = await site.create(owner, { maxMembers: 1 });
    await site.book(ann, id);
    await site.book(bob, id, wait);
    await site.call('DELETE', `/groups/${id}/attendees/${ann.uid}`, { as: owner });
    expect((await site.book(cai, id)).body.code).toBe('group-full');
    expect(await site.statusOf(bob, id)).toBe('booked');
  });

  test('moves on fewer guests and on a higher maximum, to the first party that fits', async ({
    site,
    owner,
    ann,
    bob,
    cai,
  }) => {
    const id = await site.create(owner, { maxMembers: 2, maxGuests: 1 });
    await site.book(ann, id, { guests: 1 });
    await site.book(bob, id, { ...wait, guests: 1 });
    await site.book(cai, id, wait);
    await site.call('PATCH', `/bookings/${id}_${ann.uid}`, { as: ann, body: { guests: 0 } });
    expect([await site.statusOf(bob, id), await site.statusOf(cai, id)]).toEqual([
      'waitlisted',
      'booked',
    ]);
    await site.call('PATCH', `/groups/${id}`, { as: owner, body: { maxMembers: 4 } });
    expect(await site.statusOf(bob, id)).toBe('booked');
    expect(await brokenInvariants(site.db, id)).toEqual([]);
  });

  test('keeps a party that is passed over between two that are admitted', async ({
    site,
    owner,
    ann,
    bob,
    cai,
  }) => {
    const id = await site.create(owner, { maxMembers: 3, maxGuests: 2 });
    await site.book(await signUp(), id, { guests: 2 });
    await site.book(ann, id, wait);
    await site.book(bob, id, { ...wait, guests: 2 });
    await site.book(cai, id, wait);
    const passedOver = () => site.db.doc(`groups/${id}/bookings/${bob.uid}`).get();
    const before = await passedOver();
    await site.call('PATCH', `/groups/${id}`, { as: owner, body: { maxMembers: 5 } });
    expect(await Promise.all([ann, bob, cai].map((who) => site.statusOf(who, id)))).toEqual([
      'booked',
      'waitlisted',
      'booked',
    ]);
    expect((await passedOver()).updateTime).toEqual(before.updateTime);
    expect(await brokenInvariants(site.db, id)).toEqual([]);
  });

  test('stands still once the group has started', async ({ site, owner, ann, bob }) => {
    const id = await site.create(owner, { maxMembers: 1, startDate: '2027-03-02' });
    await site.book(ann, id);
    await site.book(bob, id, wait);
    site.setClock('2027-03-02T10:30Z');
    await site.cancel(ann, id);
    expect(await site.statusOf(bob, id)).toBe('waitlisted');
  });

  test('holds 200 parties, and can admit them all at once', async ({ site, owner, ann }) => {
    const id = await site.create(owner, { maxMembers: 1 });
    await site.book(ann, id);
    const members = Array.from({ length: 200 }, (_, n) => ({
      uid: `waiting-${n}`,
      name: 'Member',
      photo: '',
    }));
    await Promise.all(
      members.map((by) => site.sendCommand(id, { type: 'book', by, guests: 0, waitlist: true })),
    );
    expect((await site.book(await signUp(), id, wait)).body).toEqual({
      code: 'waitlist-full',
      error: 'The waitlist is full, at 200 parties.',
    });
    await site.call('PATCH', `/groups/${id}`, { as: owner, body: { maxMembers: 201 } });
    expect(await site.group(id)).toMatchObject({ bookedCount: 201, waitlistCount: 0 });
    expect(await brokenInvariants(site.db, id)).toEqual([]);
  });
});
