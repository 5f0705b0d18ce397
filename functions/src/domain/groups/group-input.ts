import * as z from 'zod';
import { cityIdInput } from '../cities/city-input';
import { clubIdInput } from '../clubs/club-input';
import { DESCRIPTION_FORMATS } from '../descriptions/description';
import { addIssues } from '../input/issue-message';
import {
  choice,
  imageAddress,
  NOT_AN_OBJECT,
  paragraphs,
  parsedText,
  required,
  singleLine,
  trueOrFalse,
  webAddress,
  wholeNumber,
} from '../input/typed-input';
import { phrase, verbatim } from '../language/phrase';
import { LIMITS } from '../limits';
import type { FieldErrors } from '../refusal';
import { SITE } from '../site';
import { canonicalTimeZone } from '../time/time-zone';
import { readDate, readTime } from '../time/wall-clock';
import { CATEGORIES, findCategory } from './categories';
import { findCover } from './covers';
import { ADMISSIONS, isGroupId, MEETING_TYPES, VISIBILITIES } from './group';
import { repeatInput } from './organiser-input';
import { questionsInput } from './question-input';

/** Clients send null for a field that their form did not show. */
const orNull = (schema: z.ZodType<string, string>) =>
  schema.nullable().transform((text) => text ?? '');

const noneOr = (schema: ReturnType<typeof wholeNumber>, none = 0) =>
  z
    .union([z.number(), z.string(), z.null()], { error: ({ input }) => firstError(schema, input) })
    .transform((typed) => (typed === null || typed === '' ? none : typed))
    .pipe(schema);

const firstError = (schema: z.ZodType, input: unknown) => schema.safeParse(input).error?.issues[0];

/** `kept` is a group's own, which it may keep though the site no longer offers it. */
export function categoryInput(kept?: string): z.ZodType<string, string> {
  return parsedText(
    phrase('fields.category'),
    phrase('input.wanted.category', { categories: CATEGORIES.join(', ') }),
    (text) => (text === kept ? kept : findCategory(text)),
  );
}

export function coverInput(kept?: string): z.ZodType<string, string | null> {
  return orNull(
    parsedText(phrase('fields.cover'), phrase('input.wanted.cover'), (text) =>
      text === '' || text === kept || findCover(text) ? text : null,
    ),
  );
}

/** In place of those two, for details that were stored: their category may have gone since. */
export const STORED_CATEGORY = { category: z.string(), cover: z.string().default('') };

const fields = z.object(
  {
    groupName: required(singleLine, phrase('fields.groupName'), LIMITS.title),
    category: categoryInput(),
    description: required(paragraphs, phrase('fields.description'), LIMITS.description),
    descriptionFormat: choice(
      verbatim('descriptionFormat'),
      phrase('input.wanted.descriptionFormat'),
      DESCRIPTION_FORMATS,
    ),
    imageUrl: orNull(imageAddress(phrase('fields.imageUrl'))),
    cover: coverInput(),
    meetingType: choice(
      phrase('fields.meetingType'),
      phrase('input.wanted.meetingType'),
      MEETING_TYPES,
    ),
    location: orNull(singleLine(phrase('fields.location'), LIMITS.location)),
    cityId: cityIdInput(phrase('fields.cityId')),
    meetLink: orNull(webAddress(phrase('fields.meetLink'))),
    arrivalNote: orNull(paragraphs(phrase('fields.arrivalNote'), LIMITS.arrivalNote)),
    startDate: parsedText(phrase('fields.startDate'), phrase('input.wanted.date'), readDate),
    time: parsedText(phrase('fields.time'), phrase('input.wanted.time'), readTime),
    timeZone: parsedText(
      phrase('fields.timeZone'),
      phrase('input.wanted.timeZone'),
      canonicalTimeZone,
    ),
    durationMinutes: wholeNumber(phrase('fields.durationMinutes'), 1, LIMITS.durationMinutes),
    maxMembers: wholeNumber(phrase('fields.maxMembers'), 1, LIMITS.members),
    maxGuests: noneOr(wholeNumber(phrase('fields.maxGuests'), 0, LIMITS.guests)),
    verifiedOnly: trueOrFalse(verbatim('verifiedOnly')).describe(
      'Only those with a verified e-mail address can book.',
    ),
    minMembers: noneOr(wholeNumber(phrase('fields.minMembers'), 0, LIMITS.members)),
    decideHoursBefore: noneOr(
      wholeNumber(phrase('fields.decideHoursBefore'), 1, LIMITS.hoursBefore),
      48,
    ),
    reconfirmHoursBefore: noneOr(
      wholeNumber(phrase('fields.reconfirmHoursBefore'), 0, LIMITS.hoursBefore),
    ),
    admission: choice(phrase('fields.admission'), phrase('input.wanted.admission'), ADMISSIONS),
    drawHoursBefore: noneOr(
      wholeNumber(phrase('fields.drawHoursBefore'), 1, LIMITS.hoursBefore),
      48,
    ),
    opensHoursBefore: noneOr(wholeNumber(phrase('fields.opensHoursBefore'), 0, LIMITS.hoursBefore)),
    questions: questionsInput,
    price: orNull(singleLine(phrase('fields.price'), LIMITS.price)),
    paymentLink: orNull(webAddress(phrase('fields.paymentLink'))),
    showGoing: trueOrFalse(verbatim('showGoing')).describe(
      'Those who are going are shown to one another, and to the members of its club.',
    ),
    conversationClosed: trueOrFalse(verbatim('conversationClosed')).describe(
      'Only its organisers can write in its conversation.',
    ),
  },
  NOT_AN_OBJECT,
);

/** All that an organiser decides about a group. */
export type GroupDetails = z.output<typeof fields>;

type Venue = Pick<GroupDetails, 'meetingType' | 'location' | 'cityId' | 'meetLink'>;

function venueErrors({ meetingType, location, meetLink }: Venue): FieldErrors {
  const missing = (name: 'location' | 'meetLink') => ({
    [name]: phrase('input.required', { field: phrase(`fields.${name}`) }),
  });
  if (meetingType === 'online' && meetLink === '') return missing('meetLink');
  if (meetingType === 'location' && location === '') return missing('location');
  return {};
}

/** Booking opens before the draw and the minimum's deadline, and "Still coming?" follows the draw. */
function orderErrors(details: GroupDetails): FieldErrors {
  const { opensHoursBefore: opens, decideHoursBefore, reconfirmHoursBefore } = details;
  const draw = details.admission === 'turns' ? details.drawHoursBefore : 0;
  const decide = details.minMembers > 0 ? decideHoursBefore : 0;
  const errors: FieldErrors = {};
  if (opens > 0 && opens <= Math.max(draw, decide)) {
    errors.opensHoursBefore =
      draw >= decide
        ? phrase('input.opensAfterDraw', { hours: draw })
        : phrase('input.opensAfterMinimum', { hours: decide });
  }
  if (draw > 0 && reconfirmHoursBefore >= draw) {
    errors.reconfirmHoursBefore = phrase('input.askedBeforeDraw', { hours: draw });
  }
  return errors;
}

/** What is wrong between fields that are each fine alone. */
export function mismatches(details: GroupDetails): FieldErrors {
  const { minMembers, maxMembers } = details;
  const tooMany = Number.isInteger(maxMembers) && maxMembers > 0 && minMembers > maxMembers;
  return {
    ...venueErrors(details),
    ...orderErrors(details),
    ...(tooMany && { minMembers: phrase('input.minimumAboveMaximum') }),
  };
}

/** Without whichever of location, city and link the meeting type does not use. */
export function withOneVenue<Details extends Venue>(details: Details): Details {
  const unused =
    details.meetingType === 'online' ? { location: '', cityId: null } : { meetLink: '' };
  return { ...details, ...unused };
}

const { shape } = fields;

/** These belong to a whole series, and so are not among a meeting's details. */
const homeFields = {
  clubId: clubIdInput(verbatim('clubId')).nullish(),
  visibility: choice(
    phrase('fields.visibility'),
    phrase('input.wanted.visibility'),
    VISIBILITIES,
  ).optional(),
};

/** The group form, and the body of `POST /groups`. */
export const groupInput = fields
  .extend({
    descriptionFormat: shape.descriptionFormat.default('markdown'),
    imageUrl: shape.imageUrl.default(''),
    cover: shape.cover.default(''),
    location: shape.location.default(''),
    cityId: shape.cityId.default(null),
    meetLink: shape.meetLink.default(''),
    arrivalNote: shape.arrivalNote.default(''),
    timeZone: shape.timeZone.default(SITE.defaultTimeZone),
    durationMinutes: shape.durationMinutes.default(120),
    maxGuests: shape.maxGuests.default(0),
    verifiedOnly: shape.verifiedOnly.default(false),
    minMembers: shape.minMembers.default(0),
    decideHoursBefore: shape.decideHoursBefore.default(48),
    reconfirmHoursBefore: shape.reconfirmHoursBefore.default(0),
    admission: shape.admission.default('first-come'),
    drawHoursBefore: shape.drawHoursBefore.default(48),
    opensHoursBefore: shape.opensHoursBefore.default(0),
    questions: shape.questions.default([]),
    price: shape.price.default(''),
    paymentLink: shape.paymentLink.default(''),
    showGoing: shape.showGoing.default(true),
    conversationClosed: shape.conversationClosed.default(false),
    repeat: repeatInput.nullish(),
    overflowOf: parsedText(verbatim('overflowOf'), phrase('input.wanted.groupId'), (text) =>
      isGroupId(text) ? text : null,
    )
      .nullish()
      .describe(
        'A group of mine. Those who missed out on it are invited, and nobody else is told.',
      ),
    ...homeFields,
  })
  .superRefine(
    (details, context) => addIssues(mismatches(details), context),
    // Also when other fields are at fault, so that a form shows all its errors at once.
    { when: ({ issues }) => issues.every((issue) => issue.path?.length) },
  );

/** A change to some of a group's details. */
export const groupPatch = fields.partial();

/** The same, as it was stored. */
export const storedPatch = fields.extend({ category: z.string(), cover: z.string() }).partial();

/** The body of `PATCH /groups/{id}`. */
export const groupPatchInput = groupPatch.extend(homeFields);

export type GroupPatch = z.output<typeof groupPatch>;
