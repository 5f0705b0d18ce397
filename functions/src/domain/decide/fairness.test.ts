import { expect, test } from 'vitest';
import { groupInput } from '../groups/group-input';
import { addTime, DAY } from '../time/instant';
import type { Command, GroupState } from './commands';
import { decide } from './decide';
import { newGroup } from './new-group';

const member = (uid: string) => ({ uid, name: uid, photo: '', verified: true });
const people = (count: number) => Array.from({ length: count }, (_, index) => `member-${index}`);

/** A weekly series that takes turns. Each call draws its next week, and returns who missed out. */
function season(maxMembers: number, seed: string, inSeries = true) {
  let turns: GroupState['turns'] = new Map();
  let week = 0;
  return (askers: string[]): string[] => {
    const opened = addTime(new Date('2027-01-01T00:00Z'), 7 * DAY * week++);
    const details = groupInput.parse({
      groupName: 'G',
      category: 'Fishing',
      description: 'D',
      meetingType: 'location',
      location: 'L',
      startDate: addTime(opened, 6 * DAY)
        .toISOString()
        .slice(0, 10),
      time: '19:00',
      timeZone: 'UTC',
      maxMembers,
      admission: 'turns',
    });
    const series = inSeries ? { id: 's', createdAt: opened } : undefined;
    let state = newGroup(`g${week}`, details, member('owner'), opened, series);
    for (const [index, uid] of askers.entries()) {
      const ask: Command = { type: 'book', by: member(uid), guests: 0, waitlist: false };
      state = decide(state, [ask], addTime(opened, index)).state;
    }
    const due = { ...state, turns, seed: `${seed}-${week}` };
    const drawn = decide(due, [{ type: 'meet-deadlines' }], addTime(opened, 5 * DAY)).state;
    expect(drawn.group.bookedCount).toBe(Math.min(maxMembers, askers.length));
    turns = drawn.turns;
    return askers.filter((uid) => drawn.bookings.get(uid).status !== 'booked');
  };
}

function missedTwiceRunning(draw: ReturnType<typeof season>): string[] {
  const weeks = Array.from({ length: 52 }, () => draw(people(40)));
  return weeks.flatMap((missed, week) => missed.filter((uid) => weeks[week - 1]?.includes(uid)));
}

test.for(['a', 'b', 'c'])(
  'of 40 regulars for 24 places, nobody misses twice running in 52 weeks (seed %s)',
  (seed) => {
    expect(missedTwiceRunning(season(24, seed))).toEqual([]);
  },
);

test('the control, a lot with no memory, has people miss twice running', () => {
  expect(missedTwiceRunning(season(24, 'a', false)).length).toBeGreaterThan(200);
});

test('equal claims win equally often, whoever asks first', () => {
  const [askers, draws, places] = [people(10), 2_000, 4];
  const misses = Array.from({ length: draws }, (_, run) =>
    season(places, `run-${run}`)(askers),
  ).flat();
  const wins = askers.map((uid) => draws - misses.filter((one) => one === uid).length);
  const chance = places / askers.length;
  const scatter = wins.reduce((sum, won) => sum + (won - draws * chance) ** 2, 0);
  // Chi-squared with 9 degrees of freedom passes 21.67 once in a hundred fair trials.
  expect((scatter / (draws * chance * (1 - chance))) * (9 / 10)).toBeLessThan(21.67);
});

test('with 100 regulars for 10 places, each gets one place in every 10 weeks', () => {
  const draw = season(10, 'a');
  for (let round = 0; round < 3; round++) {
    const winners = Array.from({ length: 10 }, () => {
      const missed = draw(people(100));
      return people(100).filter((uid) => !missed.includes(uid));
    });
    expect(new Set(winners.flat()).size).toBe(100);
  }
});

test('a miss still counts after months of not asking', () => {
  const draw = season(1, 'a');
  const [loser] = draw(people(2));
  for (let week = 0; week < 20; week++) draw(['other']);
  expect(draw([...people(50).slice(2), loser])).not.toContain(loser);
});
