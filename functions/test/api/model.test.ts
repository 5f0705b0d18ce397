import fc from 'fast-check';
import { expect } from 'vitest';
import { signUpMany } from '../support/accounts';
import { brokenInvariants, stored } from '../support/invariants';
import { test } from '../support/site';

/** The rules of places, written as plainly as they can be. Each method returns the HTTP status. */
class Model {
  max = 3;
  calledOff = false;
  booked = new Map<string, number>();
  /** A Map keeps its order. */
  waiting = new Map<string, number>();
  removed = new Set<string>();

  get free() {
    return this.max - [...this.booked.values()].reduce((sum, places) => sum + places, 0);
  }
  book(uid: string, places: number, wait: boolean) {
    if (this.booked.has(uid) || this.waiting.has(uid)) return 200;
    if (this.removed.has(uid)) return 403;
    if (this.calledOff) return 409;
    if (places > this.max) return 400;
    if (places > this.free && !wait) return 409;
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
    if (max !== this.max && (this.calledOff || max < this.max - this.free)) return 409;
    this.max = max;
    return 200;
  }
  promote() {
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

  await fc.assert(
    fc.asyncProperty(operations, fc.nat(100), async (operations, callOffAt) => {
      const model = new Model();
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
          case 'setMax':
            return [
              await organise('PATCH', '', { maxMembers: 1 + who + guests }),
              model.setMax(1 + who + guests),
            ];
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

        const { bookings } = await stored(site.db, id);
        const parties = (status: string) =>
          bookings
            .filter((one) => one.status === status)
            .sort((a, b) => a.ticket - b.ticket)
            .map((one) => [one.id, one.places] as const);
        expect([new Map(parties('booked')), parties('waitlisted')]).toEqual([
          model.booked,
          [...model.waiting],
        ]);
        expect(await brokenInvariants(site.db, id)).toEqual([]);
      }
    }),
    { seed: 20_270_301, numRuns: 10, endOnFailure: true },
  );
});
