import { Temporal } from 'temporal-polyfill';
import type { Command, GroupState } from '../../functions/src/domain/decide/commands';
import { decide } from '../../functions/src/domain/decide/decide';
import { groupInput } from '../../functions/src/domain/groups/group-input';
import { addTime, DAY } from '../../functions/src/domain/time/instant';
import { newGroup } from '../../functions/src/domain/decide/new-group';
import { writeState } from '../../functions/src/features/group-writer/write-state';
import { startSeries } from '../../functions/src/features/series/add-meetings';
import type { Services } from '../../functions/src/platform/services';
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

function detailsOf(sample: Sample, now: Date) {
  return groupInput.parse({
    ...sample,
    meetingType: sample.location ? 'location' : 'online',
    meetLink: `https://meet.example.org/${sample.id}`,
    description: `${sample.description}\n\nThis is a sample group.`,
    startDate: dateOf(sample, now),
  });
}

/** A new group after its sample members have booked, and its deadlines up to now are met. */
function filled(made: GroupState, sample: Sample, siteUrl: string, now: Date): GroupState | null {
  // Noor is the newcomer among the sample sign-ins.
  const others = PEOPLE.filter((person) => person !== sample.owner && person !== 'Noor');
  const from = (samples.indexOf(sample) * 5) % others.length;
  const bookings = [...others, ...others]
    .slice(from, from + sample.members)
    .map((person): Command => ({
      type: 'book',
      by: { ...asMember(person, siteUrl), verified: true },
      guests: 0,
      waitlist: true,
    }));
  const booked = decide(made, bookings, addTime(made.group.createdAt, DAY)).state;
  return decide(booked, [{ type: 'meet-deadlines' }], now).state;
}

/**
 * Writes the sample groups dated from today, over those of an import. They are made by the same
 * rules as real ones, as if some weeks ago, and nobody is notified.
 */
export async function writeSampleGroups({ db, settings, now }: Services): Promise<void> {
  for (const [index, sample] of samples.entries()) {
    const { repeat, ...details } = detailsOf(sample, now());
    const owner = asMember(sample.owner as Person, settings.siteUrl);
    const createdAt = addTime(now(), -(20 + ((index * 7) % samples.length)) * DAY);
    await db.runTransaction(async (transaction) => {
      if (repeat) {
        await startSeries({ db, transaction, owner, now: createdAt }, sample.id, details, repeat);
        return;
      }
      const made = newGroup(sample.id, details, owner, createdAt);
      writeState(db, transaction, {
        before: null,
        after: filled(made, sample, settings.siteUrl, now()),
      });
    });
  }
}
