import type { Transaction } from 'firebase-admin/firestore';
import type { Command, GroupState } from '../../functions/src/domain/decide/commands';
import { CATEGORIES } from '../../functions/src/domain/groups/categories';
import { decide } from '../../functions/src/domain/decide/decide';
import { NO_DEADLINES } from '../../functions/src/domain/groups/deadlines';
import { groupInput } from '../../functions/src/domain/groups/group-input';
import { addTime } from '../../functions/src/domain/time/instant';
import type { Member } from '../../functions/src/domain/people/member';
import { newGroup } from '../../functions/src/domain/decide/new-group';
import { writeState } from '../../functions/src/features/group-writer/write-state';
import type { Services } from '../../functions/src/platform/services';
import { groupFields } from '../../functions/test/support/client';
import { cityIdOf } from '../sample/cities';

export const BOOKINGS = 500;
export const CROWD = 5_000;
const OWN_GROUPS = 100;
const WORDS = ['Chess', 'Run', 'Draw', 'Cook', 'Read', 'Fish', 'Code'];
export const LONDON = cityIdOf('London');
/** Guildford is outside London's usual circle. */
const NEAR = ['London', 'Watford', 'Guildford'].map(cityIdOf);
/** Paris, Zürich, São Paulo and New York. */
const FAR = ['2988507', '2657896', '3448439', '5128581'];
const PAST = { startDate: '2020-06-02', startsAt: new Date('2020-06-02T10:30Z'), ...NO_DEADLINES };
const BEGAN = new Date(Date.now() - 3_600_000);

const book = (by: Member): Command => ({
  type: 'book',
  by: { ...by, verified: true },
  guests: 0,
  waitlist: false,
});
const someone = (uid: string): Member => ({ uid, name: `Member ${uid}`, photo: '' });

/**
 * The first group is the owner's big one, and the member has booked the next 500. Half of the rest
 * are past. One group in ten is in or near London.
 */
function groupNumber(index: number, owner: Member, member: Member): GroupState | null {
  const details = groupInput.parse(
    groupFields({
      groupName: `${WORDS[index % WORDS.length] ?? ''} club ${index}`,
      category: CATEGORIES[index % CATEGORIES.length],
      maxMembers: index === 0 ? 2 * CROWD : 10,
      maxGuests: 1,
      cityId: index % 10 === 0 ? NEAR[index % NEAR.length] : FAR[index % FAR.length],
      startDate: `2999-06-0${1 + (Math.floor(index / 20) % 5)}`,
    }),
  );
  const now = addTime(BEGAN, index);
  const made = newGroup(
    `g${index}`,
    details,
    index < OWN_GROUPS ? owner : someone(`o${index}`),
    now,
  );
  if (index > BOOKINGS && index % 20 >= 10) return { ...made, group: { ...made.group, ...PAST } };
  const crowd = Array.from({ length: index === 0 ? CROWD : 0 }, (_, seat) => someone(`m${seat}`));
  const booked = index > 0 && index <= BOOKINGS ? [member] : crowd;
  return decide(made, booked.map(book), now).state;
}

/** Writes the groups numbered from `from` up to `to`, by the same code as the API does. */
export async function addGroups(
  { db }: Services,
  from: number,
  to: number,
  people: { owner: Member; member: Member },
): Promise<void> {
  for (let first = from; first < to; first += 100) {
    const writes = db.batch();
    for (let index = first; index < first + 100; index += 1) {
      const after = groupNumber(index, people.owner, people.member);
      // A batch writes as a transaction does, and far faster on the emulator.
      writeState(db, writes as unknown as Transaction, { before: null, after });
    }
    await writes.commit();
  }
}
