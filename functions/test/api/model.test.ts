import fc from 'fast-check';
import { expect } from 'vitest';
import { signUpMany } from '../support/accounts';
import { brokenInvariants, stored } from '../support/invariants';
import { visitor } from '../support/mail-links';
import { test } from '../support/site';

/** The rules of places, written as plainly as they can be. Each method returns the HTTP status. */
class Model {
  max = 3;
  calledOff = false;
  booked = new Map<string, number>();
  /** A Map keeps its order. */
  waiting = new Map<string, number>();
  removed = new Set<string>();

  /** Held by mail, for whose address it is. */
  held = new Map<string, { places: number; until: number }>();
  mailed: { uid: string; minute: number }[] = [];

  get room() {
    return this.max - [...this.booked.values()].reduce((sum, places) => sum + places, 0);
  }
  get free() {
    return this.room - [...this.held.values()].reduce((sum, { places }) => sum + places, 0);
  }
  mayHold(places: number) {
    const inShare = this.held.size === 0 || 4 * (this.room - this.free + places) <= this.max;
    return inShare && places <= this.free;
  }
  askByMail(uid: string, places: number, minute: number) {
    const mailedTo = this.mailed.filter((one) => one.uid === uid && one.minute > minute - 60);
    if (mailedTo.length === 3) return 429;
    if (this.calledOff) return 409;
    if (places > this.max) return 400;
    this.mailed.push({ uid, minute });
    if (!this.held.has(uid) && this.mayHold(places))
      this.held.set(uid, { places, until: minute + 30 });
    return 202;
  }
  lapse(minute: number) {
    for (const [uid, { until }] of this.held) if (until <= minute) this.held.delete(uid);
    return 200;
  }
  book(uid: string, places: number, wait: boolean) {
    if (this.booked.has(uid) || this.waiting.has(uid)) return 200;
    if (this.removed.has(uid)) return 403;
    if (this.calledOff) return 409;
    if (places > this.max) return 400;
    if (places > this.free + (this.held.get(uid)?.places ?? 0) && !wait) return 409;
    this.held.delete(uid);
    (places <= this.free ? this.booked : this.waiting).set(uid, places);
    return 201;
  }
  resize(uid: string, places: number) {
    const list = this.booked.has(uid) ? this.booked : this.waiting;
    const before = list.get(uid);
    if (before === undefined) return 404;
    if (places === before) return 200;
    if (this.calledOff) return 409;
    if (places > before && places > this.max) return 400;
    if (list === this.booked && places - before > this.free) return 409;
    list.set(uid, places);
    return 200;
  }
  leave(uid: string, removed = false) {
    if ((this.booked.delete(uid) || this.waiting.delete(uid)) && removed) this.removed.add(uid);
    return 200;
  }
  setMax(max: number) {
    if (max !== this.max && (this.calledOff || max < this.max - this.room)) return 409;
    this.max = max;
    const before = this.held;
    this.held = new Map();
    for (const [uid, hold] of before) if (this.mayHold(hold.places)) this.held.set(uid, hold);
    return 200;
  }
  promote() {
    if (this.calledOff) this.held.clear();
    for (const [uid, places] of this.calledOff ? [] : this.waiting) {
      if (places <= this.free && this.waiting.delete(uid)) this.booked.set(uid, places);
    }
  }
}

const KINDS = {
  book: 5,
  wait: 12,
  cancel: 5,
  resize: 5,
  setMax: 4,
  remove: 3,
  letBack: 2,
  hold: 2,
  byMail: 9,
  lapse: 3,
};
const operation = fc.record({
  kind: fc.oneof(
    ...Object.entries(KINDS).map(([kind, weight]) => ({ weight, arbitrary: fc.constant(kind) })),
  ),
  who: fc.nat(5),
  guests: fc.nat(2),
});

test('random operations give what a simple model gives', async ({ site, owner }) => {
  const members = await signUpMany(6);
  const operations = fc.array(operation, { minLength: 25, maxLength: 35 });
  let mostHolds = 0;

  await fc.assert(
    fc.asyncProperty(operations, fc.nat(100), async (operations, callOffAt) => {
      const model = new Model();
      // A day of its own, as the limits of an address go by the day.
      const start = site.now().getTime() + 24 * 3_600_000;
      let minute = 0;
      site.setClock(new Date(start));
      const id = await site.create(owner, { maxMembers: model.max, maxGuests: 2 });
      const organise = (method: string, path: string, body?: object) =>
        site.call(method, `/groups/${id}${path}`, { as: owner, body });

      async function perform({ kind, who, guests }: (typeof operations)[number]) {
        const as = members[who];
        const { uid } = as;
        switch (kind) {
          case 'book':
          case 'wait':
            return [
              await site.book(as, id, { guests, waitlist: kind === 'wait' }),
              model.book(uid, 1 + guests, kind === 'wait'),
            ];
          case 'cancel':
            return [await site.cancel(as, id), model.leave(uid)];
          case 'resize':
            return [
              await site.call('PATCH', `/bookings/${id}_${uid}`, { as, body: { guests } }),
              model.resize(uid, 1 + guests),
            ];
          case 'setMax': {
            // From 8 on, the share has room for more than one party.
            const max = 1 + who + guests * guests * 2;
            return [await organise('PATCH', '', { maxMembers: max }), model.setMax(max)];
          }
          case 'byMail': {
            const places = guests === 2 ? 2 : 1;
            const answer = await visitor(site, as.email).ask(id, { guests: places - 1 });
            return [answer, model.askByMail(uid, places, minute)];
          }
          case 'lapse':
            minute += 16;
            site.setClock(new Date(start + minute * 60_000));
            await site.sendCommand(id, { type: 'meet-deadlines' });
            return [{ status: 200 }, model.lapse(minute)];
          case 'remove':
            return [await organise('DELETE', `/attendees/${uid}`), model.leave(uid, true)];
          case 'letBack':
            model.removed.delete(uid);
            return [await organise('DELETE', `/removed/${uid}`), 200];
          default: {
            const answer = await organise('POST', '/holds', { name: 'Held' });
            return [answer, model.book(answer.body.insertedId ?? 'refused', 1, false)];
          }
        }
      }

      for (const [step, operation] of operations.entries()) {
        if (step === callOffAt)
          model.calledOff =
            (await organise('POST', '/call-off', { reason: 'Rain' })).status === 200;
        const [answer, status] = await perform(operation);
        model.promote();
        expect(answer).toMatchObject({ status });

        const { bookings, mailHolds } = await stored(site.db, id);
        const parties = (status: string) =>
          bookings
            .filter((one) => one.status === status)
            .sort((a, b) => a.ticket - b.ticket)
            .map((one) => [one.id, one.places] as const);
        expect([new Map(parties('booked')), parties('waitlisted')]).toEqual([
          model.booked,
          [...model.waiting],
        ]);
        expect(mailHolds.map(({ places }) => places)).toEqual(
          [...model.held.values()].map(({ places }) => places),
        );
        mostHolds = Math.max(mostHolds, mailHolds.length);
        expect(await brokenInvariants(site.db, id)).toEqual([]);
      }
    }),
    { seed: 20_270_301, numRuns: 10, endOnFailure: true },
  );
  expect(mostHolds).toBeGreaterThan(1);
});
