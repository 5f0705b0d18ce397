import fc from 'fast-check';
import { expect } from 'vitest';
import { signUpMany, type Account } from '../support/accounts';
import { brokenInvariants, stored } from '../support/invariants';
import { visitor } from '../support/mail-links';
import { test, type Site } from '../support/site';
import { runJob } from '../../src/app/jobs';
import { missedInARow, turnsSchema } from '../../src/domain/bookings/turns';
import { Model } from '../support/model';
import { startClub } from '../support/clubs';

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
const WITH_REQUESTS = {
  ...KINDS,
  wait: 30,
  byMail: 4,
  setAdmission: 7,
  admit: 8,
  decline: 2,
  draw: 2,
};
const ADMISSIONS = ['turns', 'approval', 'first-come'];
const operation = (kinds: object) =>
  fc.record({
    kind: fc.oneof(
      ...Object.entries(kinds).map(([kind, weight]) => ({ weight, arbitrary: fc.constant(kind) })),
    ),
    who: fc.nat(5),
    guests: fc.nat(2),
  });

/** Holds random operations to the model, in groups that start with each of these admissions in turn. */
async function compare(
  site: Site,
  owner: Account,
  kinds: object,
  admissions: string[],
  numRuns: number,
) {
  const members = await signUpMany(6);
  const operations = fc.array(operation(kinds), { minLength: 25, maxLength: 35 });
  let mostHolds = 0;
  let runs = 0;
  let missed = new Map<string, number>();
  const met = new Set<string>();
  const club = await startClub(site, owner);

  await fc.assert(
    fc.asyncProperty(operations, fc.nat(100), async (operations, callOffAt) => {
      const model = new Model(new Map(missed), met);
      const admission = admissions[runs++ % admissions.length];
      model.setAdmission(admission, '');
      // A day of its own, as the limits of an address go by the day.
      const start = site.now().getTime() + 24 * 3_600_000;
      let minute = 0;
      site.setClock(new Date(start));
      const id = await site.create(owner, {
        maxMembers: model.max,
        maxGuests: 2,
        admission,
        clubId: club.id,
      });
      const seed = async () => (await stored(site.db, id)).group.draw?.seed;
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
          case 'setAdmission': {
            const answer = await organise('PATCH', '', { admission: ADMISSIONS[guests] });
            for (const job of await site.jobs()) {
              if (job.id.startsWith(`meet-deadlines_${id}`)) await runJob(site, job.id);
            }
            return [answer, model.setAdmission(ADMISSIONS[guests], await seed())];
          }
          case 'admit':
          case 'decline': {
            const asker = [...model.requests.keys()][who % model.requests.size] ?? uid;
            return [
              await organise('POST', `/requests/${kind}`, { userIds: [asker] }),
              model[kind](asker),
            ];
          }
          case 'draw':
            return [await organise('POST', '/draw'), model.draw(await seed())];
          case 'remove':
            return [await organise('DELETE', `/attendees/${uid}`), model.leave(uid, true)];
          case 'letBack':
            model.removed.delete(uid);
            return [await organise('DELETE', `/removed/${uid}`), 200];
          default: {
            const answer = await organise('POST', '/holds', { name: 'Held' });
            return [answer, model.book(answer.body.insertedId ?? 'refused', 1, false, true)];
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
        expect([
          new Map(parties('booked')),
          parties('waitlisted'),
          new Map(parties('requested')),
        ]).toEqual([model.booked, [...model.waiting], model.requests]);
        expect(mailHolds.map(({ places }) => places)).toEqual(
          [...model.held.values()].map(({ places }) => places),
        );
        mostHolds = Math.max(mostHolds, mailHolds.length);
        expect(await brokenInvariants(site.db, id)).toEqual([]);
      }

      if (!model.calledOff) missed = model.missed;
      for (const job of await site.jobs()) {
        await (job.id.startsWith('forget-draw')
          ? runJob(site, job.id)
          : site.db.doc(`jobs/${job.id}`).delete());
      }
      const records = await site.db.collection(`clubs/${club.id}/turns`).get();
      const counts = records.docs.map(
        (one) => [one.id, missedInARow(turnsSchema.parse(one.data()).draws)] as const,
      );
      expect(new Map(counts.filter(([, count]) => count > 0))).toEqual(missed);
    }),
    { seed: 20_270_301, numRuns, endOnFailure: true },
  );
  return { mostHolds, met };
}

test('random operations give what a simple model gives', async ({ site, owner }) => {
  const { mostHolds } = await compare(site, owner, KINDS, ['first-come'], 10);
  expect(mostHolds).toBeGreaterThan(1);
});

test('so they do with every kind of admission in the mix', async ({ site, owner }) => {
  const { met } = await compare(site, owner, WITH_REQUESTS, ADMISSIONS, 15);
  expect([...met].sort()).toEqual([
    'admitted booked',
    'admitted waiting',
    'drawn booked',
    'drawn waiting',
    'drawn with a miss',
    'let in booked',
    'let in waiting',
  ]);
});
