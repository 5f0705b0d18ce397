import fc from 'fast-check';
import { expect } from 'vitest';
import { signUpMany, type Account } from '../support/accounts';
import { mailedEntries } from '../support/calendars';
import { weekly } from '../support/series';
import { test, type Site } from '../support/site';
import type { Received } from '../support/smtp';

const KINDS = {
  book: 9,
  cancel: 3,
  remove: 1,
  time: 3,
  place: 3,
  max: 1,
  announce: 1,
  callOff: 1,
  delete: 1,
  outage: 3,
};
const WITH_REQUESTS = { ...KINDS, book: 22, admission: 4, admit: 5, decline: 3, draw: 3 };
const ADMISSIONS = ['first-come', 'turns', 'approval'];
const operation = (kinds: object) =>
  fc.record({
    kind: fc.oneof(
      ...Object.entries(kinds).map(([kind, weight]) => ({ weight, arbitrary: fc.constant(kind) })),
    ),
    who: fc.nat(2),
    which: fc.nat(2),
    later: fc.boolean(),
    /** Null leaves the jobs waiting; a number sweeps so many minutes on. */
    minutes: fc.constantFrom(null, null, 0, 3, 45),
  });

/** The entry that a member's calendar should have, read from the stored documents. */
async function truth({ db }: Site, member: Account, id: string) {
  const [group, booking] = await db.getAll(
    db.doc(`groups/${id}`),
    db.doc(`groups/${id}/bookings/${member.uid}`),
  );
  const status = { booked: 'CONFIRMED', waitlisted: 'TENTATIVE', requested: 'TENTATIVE' }[
    String(booking.get('status'))
  ];
  if (!status || !group.exists || group.get('calledOff')) return { status: 'CANCELLED' };
  return {
    status,
    start: group.get('startsAt').toDate().toISOString(),
    location: group.get('location'),
  };
}

const clockTime = (iso: string) =>
  new Date(iso)
    .toLocaleTimeString('en-US', { timeStyle: 'short', timeZone: 'UTC' })
    .replace(/\s/, ' ');

/** What the words of a mail say of its reader's standing in the meeting that it links to. */
function saidIn({ mail }: Received) {
  const text = mail.text?.split('•')[0] ?? '';
  if (/You have a place\./.test(text)) return 'CONFIRMED';
  return /You are on the waitlist,|You have asked for a place,/.test(text)
    ? 'TENTATIVE'
    : 'CANCELLED';
}

/** Checks every mail that random operations cause, and returns their subjects. */
async function checkMails(
  site: Site,
  owner: Account,
  kinds: object,
  admissions: string[],
  numRuns: number,
) {
  const seen = new Set<string>();
  let runs = 0;
  const property = fc.asyncProperty(
    fc.array(operation(kinds), { minLength: 20, maxLength: 26 }),
    async (operations) => {
      const members = await signUpMany(3);
      const ids = await weekly(site, owner, {
        startDate: '2028-06-06',
        maxMembers: 1,
        admission: admissions[runs++ % admissions.length],
      });
      const held = new Map<string, ReturnType<typeof mailedEntries>[number]>();
      const lastTime = new Map<string, string | undefined>();
      let down = false;

      async function sweep(minutes: number) {
        await site.sweep(new Date(site.now().getTime() + minutes * 60_000));
        for (const received of site.smtp.received.splice(0)) {
          if (received.to.includes(owner.email)) continue;
          const member =
            members.find(({ email }) => received.to.includes(email)) ?? expect.unreachable();
          const { subject = '', text = '' } = received.mail;
          seen.add(subject.replace(/:? Sunday.*/, ''));
          const linked = /all-group\/(\S+)/.exec(text)?.[1];
          const { status } = linked ? await truth(site, member, linked) : { status: 'CANCELLED' };
          expect(saidIn(received), text).toBe(status);
          lastTime.set(
            member.uid + linked,
            /(?:When|New time): .*? at (\S+ [AP]M)/.exec(text)?.[1],
          );

          for (const entry of mailedEntries(received)) {
            const id = entry.uid.split('@')[0];
            expect(entry, text).toMatchObject(await truth(site, member, id));
            if (id !== linked) lastTime.set(member.uid + id, clockTime(entry.start));
            // A calendar takes a change only with a higher sequence.
            const before = held.get(member.uid + id);
            if (!before || entry.sequence > before.sequence) held.set(member.uid + id, entry);
          }
        }
      }

      for (const [step, { kind, who, which, later, minutes }] of operations.entries()) {
        const [member, id] = [members[who], ids[which]];
        const organise = (method: string, path: string, body?: object) =>
          site.call(method, `/groups/${id}${path}`, { as: owner, body });
        const scope = later ? '?scope=later' : '';
        const perform = {
          book: () => site.book(member, id, { waitlist: true }),
          cancel: () => site.cancel(member, id),
          async remove() {
            await organise('DELETE', `/attendees/${member.uid}${later ? '?scope=series' : ''}`);
            await organise('DELETE', `/removed/${member.uid}`);
          },
          time: () => organise('PATCH', scope, { time: `1${who}:30` }),
          place: () => organise('PATCH', scope, { location: `Room ${who}` }),
          max: () => organise('PATCH', scope, { maxMembers: 1 + who }),
          admission: () => organise('PATCH', scope, { admission: ADMISSIONS[who] }),
          admit: () =>
            organise('POST', '/requests/admit', { userIds: members.map(({ uid }) => uid) }),
          decline: () =>
            organise('POST', '/requests/decline', { userIds: members.map(({ uid }) => uid) }),
          draw: () => organise('POST', '/draw'),
          announce: () =>
            organise('POST', '/announcements', { text: 'Bring tea', includeWaiting: later }),
          // Not at first, so that there is something to lose.
          callOff: () => step > 10 && organise('POST', `/call-off${scope}`, { reason: 'Rain' }),
          delete: () => step > 10 && organise('DELETE', scope),
          outage() {
            down = !down;
            return down ? site.smtp.stop() : site.smtp.start();
          },
        };
        await perform[kind]();
        if (minutes !== null) await sweep(minutes);
      }
      if (down) await site.smtp.start();
      for (let day = 0; day < 3; day++) await sweep(25 * 60);

      expect(await site.jobs()).toEqual([]);
      for (const member of members) {
        for (const id of ids) {
          const now = await truth(site, member, id);
          expect(held.get(member.uid + id) ?? { status: 'CANCELLED' }).toMatchObject(now);
          if (now.start) expect(lastTime.get(member.uid + id)).toBe(clockTime(now.start));
        }
      }
    },
  );
  await fc.assert(property, { seed: 20_270_303, numRuns, endOnFailure: true });
  return [...seen].sort();
}

test('after any mix of changes and outages, each mail was true and each calendar is right', async ({
  site,
  owner,
}) => {
  expect(await checkMails(site, owner, KINDS, ['first-come'], 8)).toEqual([
    'A place came free, and it is yours',
    'Called off',
    'Changed',
    'Deleted',
    'From the organiser of',
    'You are booked',
    'You are on the waitlist',
    'You cancelled',
    'You left the waitlist',
    'You were removed from',
  ]);
});

test('so it is with requests, draws and switches of admission', async ({ site, owner }) => {
  expect(await checkMails(site, owner, WITH_REQUESTS, ['turns', 'approval'], 6)).toEqual(
    expect.arrayContaining([
      'About your request',
      'Accepted, and on the waitlist',
      'No place in the draw this time',
      'You are in',
      'You got a place in the draw',
      'You have asked for a place',
      'You withdrew your request',
      'Your request was declined',
    ]),
  );
});
