import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Command, GroupState } from './commands';
import { decide } from './decide';
import { groupInput } from '../groups/group-input';
import { newGroup } from './new-group';

const member = (uid: string) => ({ uid, name: uid, photo: '' });
const at = (time: string) => new Date(`2027-03-${time}Z`);
const book = (uid: string, places = 1, waitlist = true): Command => ({
  type: 'book',
  by: member(uid),
  guests: places - 1,
  waitlist,
});

function emptyGroup(maxMembers: number) {
  const details = groupInput.parse({
    groupName: 'G',
    category: 'Fishing',
    description: 'D',
    meetingType: 'location',
    location: 'L',
    startDate: '2027-03-10',
    time: '12:00',
    maxMembers,
    maxGuests: 5,
    reconfirmHoursBefore: 48,
  });
  return newGroup('g', details, member('owner'), at('01T00:00'));
}

function stateAfter(state: GroupState, commands: Command[], now: Date): GroupState {
  return decide(state, commands, now).state ?? expect.unreachable();
}

describe('commands that share a transaction', () => {
  const uid = fc.constantFrom('a', 'b', 'c', 'd', 'e');
  const by = member('owner');
  const command = fc.oneof(
    {
      weight: 3,
      arbitrary: fc
        .tuple(uid, fc.integer({ min: 1, max: 3 }), fc.boolean())
        .map((args) => book(...args)),
    },
    uid.map((uid): Command => ({ type: 'cancel', by: { uid } })),
    uid.map((userId): Command => ({ type: 'remove', by, userId })),
    fc
      .tuple(uid, fc.nat(2))
      .map(([uid, guests]): Command => ({ type: 'change-booking', by: { uid }, guests })),
    fc
      .integer({ min: 1, max: 6 })
      .map((maxMembers): Command => ({ type: 'edit', by, patch: { maxMembers } })),
  );

  test('do just what they would do one by one, refused ones included', () => {
    const property = fc.property(fc.array(command, { maxLength: 30, size: 'max' }), (commands) => {
      let state: GroupState | null = emptyGroup(3);
      const together = decide(state, commands, at('02T00:00'));
      const outcomes = commands.flatMap((one) => {
        const decision = decide(state, [one], at('02T00:00'));
        state = decision.state;
        return decision.outcomes;
      });
      expect([together.state, together.outcomes]).toEqual([state, outcomes]);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('passing on unanswered places', () => {
  /** Parties of these sizes, booked in order and all silent. Returns who is released and who gets in. */
  function passOn(booked: number[], waiting: number[]) {
    let state = emptyGroup(booked.reduce((sum, places) => sum + places));
    booked.forEach(
      (places, n) => (state = stateAfter(state, [book(`b${n}`, places)], at(`02T0${n}:00`))),
    );
    const line = waiting.map((places, n) => book(`w${n}`, places));
    state = stateAfter(state, [...line, { type: 'meet-deadlines' }], at('08T12:00'));
    const mailed = [...state.bookings].map(
      ([uid, one]) => [uid, uid[0] === 'b' ? { ...one, askedAt: at('08T12:00') } : one] as const,
    );
    const decision = decide(
      { ...state, bookings: new Map(mailed) },
      [{ type: 'meet-deadlines' }],
      at('09T12:00'),
    );
    const told = (kind: string) =>
      decision.events.flatMap(({ news, to }) => (news.kind === kind && to ? to.userId : [])).sort();
    return { released: told('released'), promoted: told('promoted'), group: decision.state?.group };
  }

  test.for([
    { booked: [1, 1, 1], waiting: [2], released: ['b1', 'b2'], promoted: ['w0'] },
    { booked: [2, 1], waiting: [2], released: ['b0'], promoted: ['w0'] },
    { booked: [1, 3], waiting: [1, 1], released: ['b1'], promoted: ['w0', 'w1'] },
    { booked: [3, 1], waiting: [1, 2], released: ['b0'], promoted: ['w0', 'w1'] },
    { booked: [1, 1], waiting: [1, 2], released: ['b1'], promoted: ['w0'] },
  ])(
    '$booked booked and $waiting waiting release $released',
    ({ booked, waiting, ...expected }) => {
      expect(passOn(booked, waiting)).toMatchObject(expected);
    },
  );

  test('never takes a place that then goes unused, and never oversells', () => {
    const sizes = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 6 });
    const property = fc.property(sizes, sizes, (booked, waiting) => {
      const { released, group } = passOn(booked, waiting);
      const free = (group?.maxMembers ?? 0) - (group?.bookedCount ?? 0);
      expect(free).toBeGreaterThanOrEqual(0);
      for (const uid of released) expect(booked[Number(uid.slice(1))]).toBeGreaterThan(free);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test('an edit compares a list of objects by what it holds', () => {
  const questions = (label: string) => ({ questions: [{ label, options: ['Yes', 'No'] }] });
  const empty = emptyGroup(4);
  const state = { ...empty, group: { ...empty.group, ...questions('Vegan?') } };
  const changes = (patch: object) =>
    decide(state, [{ type: 'edit', by: member('owner'), patch }], at('02T00:00')).state !== state;
  expect([questions('Vegan?'), questions('Driving?')].map(changes)).toEqual([false, true]);
});

describe('places held by mail', () => {
  const hold = (id: string, places = 1): Command => ({
    type: 'hold-by-mail',
    linkId: id,
    addressHash: id,
    guests: places - 1,
  });
  const held = (state: GroupState) => state.mailHolds.holds.map(({ linkId }) => linkId);
  const noon = at('01T12:00');

  test.for([
    { max: 8, parties: [1, 1, 1], kept: ['0', '1'] },
    { max: 7, parties: [1, 1], kept: ['0'] },
    { max: 12, parties: [1, 3, 2], kept: ['0', '2'] },
    { max: 6, parties: [6, 1], kept: ['0'] },
  ])('of $max go to $kept of the parties $parties', ({ max, parties, kept }) => {
    const asks = parties.map((places, index) => hold(String(index), places));
    expect(held(stateAfter(emptyGroup(max), asks, noon))).toEqual(kept);
  });

  test('lapse each at its own time', () => {
    const first = stateAfter(emptyGroup(8), [hold('a')], noon);
    const both = stateAfter(first, [hold('b')], at('01T12:10'));
    const swept = stateAfter(both, [{ type: 'meet-deadlines' }], at('01T12:30'));
    expect([held(swept), swept.group.lapseAt]).toEqual([['b'], at('01T12:40')]);
  });

  test.for([
    { maxMembers: 8, kept: ['a', 'b'] },
    { maxMembers: 7, kept: ['a'] },
    { maxMembers: 3, kept: [] },
  ])('give way to a maximum of $maxMembers', ({ maxMembers, kept }) => {
    const edit: Command = { type: 'edit', by: member('owner'), patch: { maxMembers } };
    const commands = [book('ann', 3), hold('a'), hold('b'), hold('c'), edit];
    const state = stateAfter(emptyGroup(12), commands, noon);
    expect([held(state), state.group.bookedCount]).toEqual([kept, 3 + kept.length]);
  });
});
