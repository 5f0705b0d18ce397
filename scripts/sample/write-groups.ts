import { Temporal } from 'temporal-polyfill';
import type { Command, GroupState } from '../../functions/src/domain/commands';
import { decide } from '../../functions/src/domain/decide';
import { groupInput } from '../../functions/src/domain/group-input';
import { after, DAY } from '../../functions/src/domain/instant';
import { newGroup } from '../../functions/src/domain/new-group';
import { writeState } from '../../functions/src/places/write-state';
import type { Services } from '../../functions/src/services';
import samples from './groups.json' with { type: 'json' };
import { asMember, PEOPLE, type Person } from './people';

type Sample = (typeof samples)[number];

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

/** Week 0 is the first such weekday after today, and week -2 is surely past. */
function dateOf({ weekday, week, timeZone }: Sample, now: Date): string {
  const today = Temporal.Instant.from(now.toISOString()).toZonedDateTimeISO(timeZone).toPlainDate();
  const days = ((WEEKDAYS.indexOf(weekday) + 7 - today.dayOfWeek) % 7) + 1;
  return today.add({ days: days + 7 * week }).toString();
}

/** Made by the same rules as a real group, some weeks ago. */
function stateOf(sample: Sample, index: number, siteUrl: string, now: Date): GroupState | null {
  const createdAt = after(now, -(20 + ((index * 7) % samples.length)) * DAY);
  const details = groupInput.parse({
    ...sample,
    meetingType: sample.location ? 'location' : 'online',
    meetLink: `https://meet.example.org/${sample.id}`,
    description: `${sample.description}\n\nThis is a sample group.`,
    startDate: dateOf(sample, now),
  });
  const owner = asMember(sample.owner as Person, siteUrl);
  const made = newGroup(sample.id, details, owner, createdAt);

  // Noor is the newcomer among the sample sign-ins.
  const others = PEOPLE.filter((person) => person !== sample.owner && person !== 'Noor');
  const from = (index * 5) % others.length;
  const bookings = [...others, ...others]
    .slice(from, from + sample.members)
    .map((person): Command => ({
      type: 'book',
      by: asMember(person, siteUrl),
      guests: 0,
      waitlist: true,
    }));
  const booked = decide(made, bookings, after(createdAt, DAY)).state;
  return decide(booked, [{ type: 'meet-deadlines' }], now).state;
}

/** Writes the sample groups dated from today, over those of an import. Nobody is notified. */
export async function writeSampleGroups({ db, settings, now }: Services): Promise<void> {
  await db.runTransaction((transaction) => {
    samples.forEach((sample, index) => {
      const after = stateOf(sample, index, settings.siteUrl, now());
      writeState(db, transaction, { before: null, after });
    });
    return Promise.resolve();
  });
}
