import * as z from 'zod';
import { CATEGORIES, findCategory } from './categories';
import { MEETING_TYPES } from './group';
import { LIMITS } from '../limits';
import type { FieldErrors } from '../refusal';
import { repeatInput } from './organiser-input';
import { SITE } from '../site';
import { canonicalTimeZone } from '../time/time-zone';
import {
  required,
  imageAddress,
  singleLine,
  webAddress,
  NOT_AN_OBJECT,
  paragraphs,
  parsedText,
  wholeNumber,
} from '../input/typed-input';
import { readDate, readTime } from '../time/wall-clock';

/** Clients send null for a field that their form did not show. */
const orNull = (schema: z.ZodString) => schema.nullable().transform((text) => text ?? '');

const noneOr = (schema: ReturnType<typeof wholeNumber>, none = 0) =>
  z
    .union([z.number(), z.string(), z.null()], { error: ({ input }) => firstError(schema, input) })
    .transform((typed) => (typed === null || typed === '' ? none : typed))
    .pipe(schema);

const firstError = (schema: z.ZodType, input: unknown) => schema.safeParse(input).error?.issues[0];

const fields = z.object(
  {
    groupName: required(singleLine, 'Group name', LIMITS.title),
    category: parsedText('Category', `one of ${CATEGORIES.join(', ')}`, findCategory),
    description: required(paragraphs, 'Description', LIMITS.description),
    imageUrl: orNull(imageAddress('Image URL')),
    meetingType: parsedText('Meeting type', '"location" or "online"', (text) =>
      MEETING_TYPES.find((type) => type === text.toLowerCase()),
    ),
    location: orNull(singleLine('Location', LIMITS.location)),
    meetLink: orNull(webAddress('Meeting link')),
    arrivalNote: orNull(paragraphs('Arrival note', LIMITS.arrivalNote)),
    startDate: parsedText('Start date', 'a date written as YYYY-MM-DD', readDate),
    time: parsedText('Meeting time', 'a 24-hour time written as HH:MM', readTime),
    timeZone: parsedText('Time zone', 'an IANA zone such as Europe/Madrid', canonicalTimeZone),
    durationMinutes: wholeNumber('Duration in minutes', 1, LIMITS.durationMinutes),
    maxMembers: wholeNumber('Max members', 1, LIMITS.members),
    maxGuests: noneOr(wholeNumber('Guests per member', 0, LIMITS.guests)),
    verifiedOnly: z
      .boolean({ error: 'verifiedOnly must be true or false.' })
      .describe('Only those with a verified e-mail address can book.'),
    minMembers: noneOr(wholeNumber('Minimum to go ahead', 0, LIMITS.members)),
    decideHoursBefore: noneOr(wholeNumber('Hours before to decide', 1, LIMITS.hoursBefore), 48),
    reconfirmHoursBefore: noneOr(wholeNumber('Hours before to ask', 0, LIMITS.hoursBefore)),
  },
  NOT_AN_OBJECT,
);

/** All that an organiser decides about a group. */
export type GroupDetails = z.output<typeof fields>;

type Venue = Pick<GroupDetails, 'meetingType' | 'location' | 'meetLink'>;

function venueErrors({ meetingType, location, meetLink }: Venue): FieldErrors {
  if (meetingType === 'online' && meetLink === '') return { meetLink: 'Meeting link is required.' };
  if (meetingType === 'location' && location === '') return { location: 'Location is required.' };
  return {};
}

/** What is wrong between fields that are each fine alone. */
export function mismatches(details: GroupDetails): FieldErrors {
  const { minMembers, maxMembers } = details;
  const tooMany = Number.isInteger(maxMembers) && maxMembers > 0 && minMembers > maxMembers;
  return {
    ...venueErrors(details),
    ...(tooMany && { minMembers: 'The minimum cannot be above max members.' }),
  };
}

/** Without whichever of location and link the meeting type does not use. */
export function withOneVenue<Details extends Venue>(details: Details): Details {
  return { ...details, [details.meetingType === 'online' ? 'location' : 'meetLink']: '' };
}

const { shape } = fields;

/** The group form, and the body of `POST /groups`. */
export const groupInput = fields
  .extend({
    imageUrl: shape.imageUrl.default(''),
    location: shape.location.default(''),
    meetLink: shape.meetLink.default(''),
    arrivalNote: shape.arrivalNote.default(''),
    timeZone: shape.timeZone.default(SITE.defaultTimeZone),
    durationMinutes: shape.durationMinutes.default(120),
    maxGuests: shape.maxGuests.default(0),
    verifiedOnly: shape.verifiedOnly.default(false),
    minMembers: shape.minMembers.default(0),
    decideHoursBefore: shape.decideHoursBefore.default(48),
    reconfirmHoursBefore: shape.reconfirmHoursBefore.default(0),
    repeat: repeatInput.nullish(),
  })
  .superRefine(
    (details, context) => {
      for (const [field, message] of Object.entries(mismatches(details))) {
        context.addIssue({ code: 'custom', path: [field], message });
      }
    },
    // Also when other fields are at fault, so that a form shows all its errors at once.
    { when: ({ issues }) => issues.every((issue) => issue.path?.length) },
  );

/** The body of `PATCH /groups/{id}`. */
export const groupPatch = fields.partial();

export type GroupPatch = z.output<typeof groupPatch>;
