import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { Temporal } from 'temporal-polyfill';
import type { Home } from '../../functions/src/domain/clubs/home';
import type { Command, GroupState } from '../../functions/src/domain/decide/commands';
import { decide } from '../../functions/src/domain/decide/decide';
import { groupInput } from '../../functions/src/domain/groups/group-input';
import { DOCUMENTS } from '../../functions/src/domain/storage/documents';
import { addTime, DAY } from '../../functions/src/domain/time/instant';
import { newGroup } from '../../functions/src/domain/decide/new-group';
import { writeState } from '../../functions/src/features/group-writer/write-state';
import { startSeries } from '../../functions/src/features/series/add-meetings';
import type { Services } from '../../functions/src/platform/services';
import { cityIdOf } from './cities';
import { CLUBS, rolesIn } from './clubs';
import samples from './groups.json' with { type: 'json' };
import { asMember, PEOPLE, type Person } from './people';
import { writeSampleClubs } from './write-clubs';
import { writeThreads } from './write-threads';

type Sample = (typeof samples)[number];

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

/**
 * Weeks count from the first such weekday after today, so week -2 is surely past. But week 0 is
 * today while its start is an hour off, so that a first run at a weekend finds that weekend full.
 */
function dateOf({ weekday, week, time, timeZone }: Sample, now: Date): string {
  const here = Temporal.Instant.from(now.toISOString()).toZonedDateTimeISO(timeZone);
  const today = here.toPlainDate();
  const days = ((WEEKDAYS.indexOf(weekday) + 7 - today.dayOfWeek) % 7) + 1;
  const stillToday = days === 7 && here.until(here.withPlainTime(time)).hours >= 1;
  if (week === 0 && stillToday) return today.toString();
  return today.add({ days: days + 7 * week }).toString();
}

function detailsOf(sample: Sample, now: Date) {
  return groupInput.parse({
    ...sample,
    meetingType: sample.location ? 'location' : 'online',
    cityId: sample.city && cityIdOf(sample.city),
    meetLink: `https://meet.example.org/${sample.id}`,
    description: `${sample.description}\n\nThis is a sample group.`,
    startDate: dateOf(sample, now),
  });
}

const SWEEP: Command[] = [{ type: 'meet-deadlines' }];

/** With this one Tomas misses the past draw, so a sample sign-in can see what that earns. */
const SEED = 'sample';

const clubOf = (sample: Sample) => CLUBS.find(({ id }) => id === sample.club);

/** A new group after its sample members have booked, and its deadlines up to now are met. */
function filled(made: GroupState, sample: Sample, siteUrl: string, now: Date): GroupState | null {
  // Noor is the newcomer among the sample sign-ins.
  const others = PEOPLE.filter((person) => person !== sample.owner && person !== 'Noor');
  const from = (samples.indexOf(sample) * 5) % others.length;
  const bookings = [...others, ...others]
    .slice(from, from + sample.members)
    .map((person, index): Command => ({
      type: 'book',
      by: { ...asMember(person, siteUrl), verified: true },
      guests: 0,
      waitlist: true,
      answers: Object.fromEntries(
        made.group.questions.map(({ id, options }) => [id, options[index % options.length] ?? '']),
      ),
    }));
  const club = clubOf(sample);
  const roles = new Map(
    (club ? rolesIn(club) : []).map(([person, role]) => [asMember(person, siteUrl).uid, role]),
  );
  const booked = decide({ ...made, roles }, bookings, addTime(made.group.createdAt, DAY)).state;
  const { drawAt } = made.group;
  const isDrawn = booked && drawAt && drawAt <= now;
  const drawn = isDrawn ? decide({ ...booked, seed: SEED }, SWEEP, drawAt).state : booked;
  return decide(drawn, SWEEP, now).state;
}

/** Ticks in the first of those booked, and records that as the club would after the end. */
function withDoorList(
  db: Firestore,
  transaction: Transaction,
  state: GroupState,
  ticked: number,
): GroupState {
  const { id, clubId, groupName, startsAt, timeZone } = state.group;
  if (clubId === null) throw new Error(`${id} needs a club to keep its attendance.`);
  const bookings = new Map(state.bookings);
  for (const [place, [userId, booking]] of [...state.bookings].entries()) {
    const attended = place < ticked;
    if (attended) bookings.set(userId, { ...booking, checkedInAt: startsAt });
    const dates = { [id]: { groupName, startsAt, timeZone, attended } };
    transaction.set(
      db.doc(DOCUMENTS.attendance(clubId, userId)),
      { userId, clubId, dates },
      { merge: true },
    );
  }
  return { ...state, bookings };
}

/**
 * Writes the sample clubs, and the sample groups dated from today, over those of an import. They
 * are made by the same rules as real ones, as if some weeks ago, and nobody is notified.
 */
export async function writeSampleGroups(services: Services): Promise<void> {
  const { db, settings, now } = services;
  await writeSampleClubs(services);
  for (const [index, sample] of samples.entries()) {
    const { repeat, clubId, visibility = 'public', ...details } = detailsOf(sample, now());
    const club = clubOf(sample);
    const home: Home = {
      club: club ? { ...club, imageUrl: '' } : null,
      visibility,
      awaitsApproval: false,
    };
    const owner = asMember(sample.owner as Person, settings.siteUrl);
    const createdAt = addTime(now(), -(20 + ((index * 7) % samples.length)) * DAY);
    await db.runTransaction(async (transaction) => {
      if (repeat) {
        await startSeries(
          { db, transaction, owner, now: createdAt },
          sample.id,
          details,
          repeat,
          home,
        );
        if (club) {
          // The members have long known of these dates.
          transaction.delete(db.doc(DOCUMENTS.newDates(club.id)));
          transaction.delete(db.doc(DOCUMENTS.job(`new-dates_${club.id}`)));
        }
        return;
      }
      const made = newGroup(sample.id, details, owner, createdAt, undefined, home);
      const state = filled(made, sample, settings.siteUrl, now());
      writeState(db, transaction, {
        before: null,
        after: state && sample.ticked ? withDoorList(db, transaction, state, sample.ticked) : state,
      });
    });
    const threads = sample.threads?.map((thread) =>
      thread.map(({ by, text }) => ({
        by: asMember(by as Person, settings.siteUrl),
        text,
        byOrganiser: by === sample.owner,
      })),
    );
    if (threads) await writeThreads(db, sample.id, threads, now());
  }
}
