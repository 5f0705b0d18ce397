import * as z from 'zod/mini';
import { DESCRIPTION_FORMATS, formattedSchema } from '../descriptions/description';
import { hiddenWith, isHidden, type Hideable } from '../moderation/hiding';
import { addTime, HOUR, instant, MINUTE } from '../time/instant';
import { questionSchema } from './questions';
import { shortfallSchema } from './shortfall';

export const MEETING_TYPES = ['location', 'online'] as const;

export const ADMISSIONS = ['first-come', 'approval', 'turns'] as const;

export type Admission = (typeof ADMISSIONS)[number];

export const VISIBILITIES = ['public', 'link', 'members'] as const;

export type Visibility = (typeof VISIBILITIES)[number];

/** The values of `listed` for a single group, or the meeting that stands for its series. */
export const LEADING = [true, 'privately'] as const;

/**
 * `groups/{id}` with its id. Anyone who can see the group may read it, so it holds nothing private.
 * The writer adds `nextDueAt`, the earliest of its deadlines, for the sweep to query.
 */
export const groupSchema = z.object({
  id: z.string(),
  groupName: z.string(),
  category: z.string(),
  description: z.string(),
  descriptionFormat: z._default(z.enum(DESCRIPTION_FORMATS), 'plain'),
  formatted: formattedSchema,
  /** As typed: may be empty, or not an address at all. */
  imageUrl: z.string(),
  /** Which of the site's covers shows without an image. Empty for one of its category. */
  cover: z._default(z.string(), ''),
  meetingType: z.enum(MEETING_TYPES),
  /** Empty when the group meets online. */
  location: z.string(),
  /** Null when it meets online, or has none. The writer copies the name from the list of cities. */
  cityId: z._default(z.nullable(z.string()), null),
  cityName: z._default(z.string(), ''),

  startDate: z.string(),
  time: z.string(),
  timeZone: z.string(),
  startsAt: instant,
  durationMinutes: z.number(),

  maxMembers: z.number(),
  maxGuests: z.number(),
  /** Whether booking needs a verified e-mail address. */
  verifiedOnly: z._default(z.boolean(), false),
  /** Places taken, guests included. */
  bookedCount: z.number(),
  /** How many of those are only held, for visitors who have yet to use a mailed link. */
  mailHeldCount: z._default(z.number(), 0),
  /** Parties in the waiting line. */
  waitlistCount: z.number(),

  /** Parties that have asked and have no answer yet, and the places that they ask for. */
  requestCount: z._default(z.number(), 0),
  requestedPlaces: z._default(z.number(), 0),
  /** Parties that got neither a place nor one in the line, as that was full. */
  turnedAwayCount: z._default(z.number(), 0),
  /** These four are the same for all meetings of a series. */
  clubId: z._default(z.nullable(z.string()), null),
  visibility: z._default(z.enum(VISIBILITIES), 'public'),
  /** It is to be public once an operator approves. Until then its visibility is `link`. */
  awaitsApproval: z._default(z.boolean(), false),
  /** Empty unless an operator has hidden it. The writer adds `hidden`, for queries and rules. */
  hiddenWith,

  /** Who created it. In a club that gives no rights, and `organiserIds` is empty. */
  ownerId: z.string(),
  organiserIds: z.array(z.string()),
  /** The creator's name and photo, or the club's. */
  userName: z.string(),
  userPhoto: z.string(),

  /** `privately` where it would be listed if it were public. */
  listed: z.literal([...LEADING, false]),
  seriesId: z.nullable(z.string()),
  /** Names the calendar entry that it was imported from. Empty for none. */
  importKey: z._default(z.string(), ''),
  calledOff: z.boolean(),
  calledOffReason: z.string(),
  shortfall: z.optional(shortfallSchema),
  /** Rises when the details change, not when places do. */
  revision: z.number(),
  /** The revisions that last changed the meeting link and the arrival note, which are private. */
  linkRevision: z._default(z.number(), 0),
  noteRevision: z._default(z.number(), 0),
  createdAt: instant,

  /** Places that must be booked for it to go ahead; 0 for no minimum. */
  minMembers: z.number(),
  decideHoursBefore: z.number(),
  /** Whether it met its minimum at the deadline. */
  confirmed: z.boolean(),
  /** When to ask "Still coming?"; 0 for never. */
  reconfirmHoursBefore: z.number(),
  /** Set once that has been asked, and open until unanswered places have been passed on. */
  question: z.nullable(z.object({ askedAt: instant, answerBy: instant, open: z.boolean() })),

  admission: z._default(z.enum(ADMISSIONS), 'first-come'),
  drawHoursBefore: z._default(z.number(), 48),
  /** Set once it is drawn. It covers the requests made up to `at`, and `settled` have their result. */
  draw: z._default(
    z.nullable(
      z.object({ at: instant, seed: z.string(), entrants: z.number(), settled: z.number() }),
    ),
    null,
  ),
  /** When booking opens; 0 for at once. */
  opensHoursBefore: z._default(z.number(), 0),
  questions: z._default(z.array(questionSchema), []),
  /** Whether anyone has answered one, even one that has gone since. Lists read no answers otherwise. */
  hasAnswers: z._default(z.boolean(), false),
  /** As typed, such as "£5 at the door". Empty for none. */
  price: z._default(z.string(), ''),
  /** Whether those who are going are shown to one another. */
  showGoing: z._default(z.boolean(), true),
  /** Then only its organisers can write. */
  conversationClosed: z._default(z.boolean(), false),
  /** When its organisers were last told of requests. */
  toldAt: z._default(z.nullable(instant), null),
  /** When those who missed out were last offered another date. */
  offeredAt: z._default(z.nullable(instant), null),

  // Deadlines. Each is null when there is none, or once it has been met.
  remindAt: z.nullable(instant),
  decideAt: z.nullable(instant),
  askAt: z.nullable(instant),
  drawAt: z._default(z.nullable(instant), null),
  /** When its organisers are told that requests await them. */
  tellAt: z._default(z.nullable(instant), null),
  /** When this meeting stops being the one that lists its series. */
  relistAt: z.nullable(instant),
  /** When who came goes into its club's record of attendance. */
  tallyAt: z._default(z.nullable(instant), null),
  /** When the first of the places that are held by mail is given back. */
  lapseAt: z._default(z.nullable(instant), null),
});

export type Group = z.infer<typeof groupSchema>;

/** `groups/{id}/private/access`: for the organisers and for members who hold a place. */
export const accessSchema = z.object({
  meetLink: z.string(),
  arrivalNote: z.string(),
  paymentLink: z._default(z.string(), ''),
});

export type Access = z.infer<typeof accessSchema>;

export const NO_ACCESS: Access = { meetLink: '', arrivalNote: '', paymentLink: '' };

export function listing(
  leads: boolean,
  group: Hideable & { visibility: Visibility },
): Group['listed'] {
  return leads && !isHidden(group) && (group.visibility === 'public' || 'privately');
}

type Timed = Pick<Group, 'startsAt' | 'durationMinutes'>;

export function endOf({ startsAt, durationMinutes }: Timed): Date {
  return addTime(startsAt, durationMinutes * MINUTE);
}

/** Booking closes at the start. */
export function hasStarted({ startsAt }: Pick<Group, 'startsAt'>, now: Date): boolean {
  return startsAt <= now;
}

/** The door and the meeting link close at the end. */
export function hasEnded(group: Timed, now: Date): boolean {
  return endOf(group) <= now;
}

/** Neither started nor called off. */
export function isUpcoming(group: Pick<Group, 'startsAt' | 'calledOff'>, now: Date): boolean {
  return !group.calledOff && !hasStarted(group, now);
}

export type GroupStatus = 'upcoming' | 'happening' | 'done' | 'called-off';

export function groupStatus(group: Timed & Pick<Group, 'calledOff'>, now: Date): GroupStatus {
  if (group.calledOff) return 'called-off';
  if (hasEnded(group, now)) return 'done';
  return hasStarted(group, now) ? 'happening' : 'upcoming';
}

/** Whether two starts are so close that an answer or a check-in for one holds for the other. */
export function isSameOccasion(start: Date, otherStart: Date): boolean {
  return Math.abs(start.getTime() - otherStart.getTime()) <= 2 * HOUR;
}

export function placesLeft(group: Pick<Group, 'maxMembers' | 'bookedCount'>): number {
  return Math.max(0, group.maxMembers - group.bookedCount);
}

/** Whether anyone holds, awaits or asks for a place. */
export function hasPeople({ bookedCount, waitlistCount, requestCount }: Group): boolean {
  return bookedCount + waitlistCount + requestCount > 0;
}

export function guestsAllowed(group: Pick<Group, 'maxGuests' | 'maxMembers'>): number {
  return Math.min(group.maxGuests, group.maxMembers - 1);
}

/** The places taken that have a booking. */
export function placesBooked(group: Pick<Group, 'bookedCount' | 'mailHeldCount'>): number {
  return group.bookedCount - group.mailHeldCount;
}

/** Whether text from a URL could name a group. No underscore: booking ids split at the first. */
export function isGroupId(text: string): boolean {
  return /^[A-Za-z0-9-]{1,64}$/.test(text);
}
