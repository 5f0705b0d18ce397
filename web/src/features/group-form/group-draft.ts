import type * as z from 'zod';
import { askedVisibility } from '@domain/clubs/home';
import { changedFields } from '@domain/changed-fields';
import type { City } from '@domain/cities/city';
import { formatAfter, type DescriptionFormat } from '@domain/descriptions/description';
import type { Access, Admission, Group, Visibility } from '@domain/groups/group';
import {
  withOneVenue,
  type GroupDetails,
  type groupInput,
  type GroupPatch,
} from '@domain/groups/group-input';
import type { repeatInput } from '@domain/groups/organiser-input';
import type { Rhythm } from '@domain/series/series';
import { isLastOfMonth } from '@domain/series/series-dates';
import { currentZoneName } from '@domain/time/time-zone';
import { readDate } from '@domain/time/wall-clock';
import { questionDraftOf, questionOf, type QuestionDraft } from './question-draft';

/** The conversation is opened and closed on the group's page, and the form leaves it alone. */
export type FormDetail = Exclude<keyof GroupDetails, 'conversationClosed'>;

/** Every detail of a group, so that an edit cannot reset one that the form has forgotten. */
const DETAILS = {
  groupName: '',
  category: '',
  description: '',
  descriptionFormat: 'markdown' as DescriptionFormat,
  imageUrl: '',
  cover: '',
  meetingType: 'location' as Group['meetingType'],
  location: '',
  cityId: null as string | null,
  meetLink: '',
  arrivalNote: '',
  startDate: '',
  time: '',
  timeZone: '',
  durationMinutes: '120',
  maxMembers: '',
  maxGuests: '0',
  verifiedOnly: false as boolean,
  minMembers: '4',
  decideHoursBefore: '48',
  reconfirmHoursBefore: '24',
  admission: 'first-come' as Admission,
  drawHoursBefore: '48',
  opensHoursBefore: '168',
  questions: [] as QuestionDraft[],
  price: '',
  paymentLink: '',
  showGoing: true as boolean,
} satisfies Record<FormDetail, unknown>;

const FIELDS = Object.keys(DETAILS) as (keyof typeof DETAILS)[];

const BLANK = {
  ...DETAILS,
  hasMinimum: false,
  asksStillComing: false,
  opensLater: false,
  /** True until someone has chosen the zone, here or for the group that this is made from. */
  zoneFollowsCity: false,
  repeat: { every: '' as Rhythm | typeof LAST_OF_MONTH | '', count: '8', keepGoing: false },
  clubId: '',
  visibility: 'public' as Visibility,
};

/** The group form's fields, as typed. */
export type GroupDraft = typeof BLANK;

/** The same, parsed. */
export type GroupRequest = z.output<typeof groupInput>;

export function blankDraft(timeZone: string): GroupDraft {
  return { ...BLANK, timeZone: currentZoneName(timeZone) };
}

/** What Create Group opens with. A club's city comes before the last one, and is filled in later. */
export function newDraft(ownZone: string, clubId: string, last: City | null): GroupDraft {
  const city = clubId === '' ? last : null;
  return {
    ...blankDraft(city?.timeZone ?? ownZone),
    cityId: city?.id ?? null,
    zoneFollowsCity: true,
    clubId,
  };
}

/** A value as the form holds it: with its numbers as text and no outer spaces, in lists and objects too. */
function asTyped(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value), (_, part: unknown) =>
    typeof part === 'number' || typeof part === 'string' ? String(part).trim() : part,
  );
}

/** The details that differ between two forms of a group, each typed or parsed. */
export function editedFields(before: object, after: object): FormDetail[] {
  return changedFields(asTyped(before) as GroupDraft, asTyped(after) as GroupDraft, FIELDS);
}

export function draftOf(group: Group, access: Access): GroupDraft {
  const stored = { ...group, ...access };
  // An option that is off keeps the value suggested for when it is turned on.
  const inUse = FIELDS.filter((field) => stored[field] !== 0);
  return {
    ...BLANK,
    ...Object.fromEntries(inUse.map((field) => [field, asTyped(stored[field])])),
    timeZone: currentZoneName(group.timeZone),
    hasMinimum: group.minMembers > 0,
    asksStillComing: group.reconfirmHoursBefore > 0,
    opensLater: group.opensHoursBefore > 0,
    questions: group.questions.map(questionDraftOf),
    clubId: group.clubId ?? '',
    visibility: askedVisibility(group),
  };
}

/** The choice of `repeat.every` for monthly on the last such weekday. */
export const LAST_OF_MONTH = 'last-of-month';

/** "Last" may have been chosen for another first date, and holds only if this one is a last too. */
export function repeatOf(
  repeat: GroupDraft['repeat'],
  first: string | null,
): z.input<typeof repeatInput> | null {
  const { every } = repeat;
  if (every === '') return null;
  if (every !== LAST_OF_MONTH) return { ...repeat, every };
  return { ...repeat, every: 'month', last: first !== null && isLastOfMonth(first) };
}

/** What a draft asks for: nothing that was typed in a field which is now hidden. */
export function requestOf(draft: GroupDraft, original = draft): z.input<typeof groupInput> {
  const { hasMinimum, asksStillComing, opensLater, zoneFollowsCity, repeat, clubId, ...details } =
    withOneVenue(draft);
  return {
    ...details,
    descriptionFormat: formatAfter(original, { description: draft.description.trim() }),
    questions: draft.questions.map(questionOf),
    ...(draft.admission !== 'turns' && { drawHoursBefore: original.drawHoursBefore }),
    ...(!opensLater && { opensHoursBefore: '0' }),
    ...(!hasMinimum && { minMembers: '0', decideHoursBefore: original.decideHoursBefore }),
    ...(!asksStillComing && { reconfirmHoursBefore: '0' }),
    ...(clubId !== '' && { clubId }),
    ...(repeat.every !== '' && { repeat: repeatOf(repeat, readDate(draft.startDate)) }),
  };
}

/** Only what was edited, so that saving cannot undo a change made meanwhile in another tab. */
export function changesTo(original: GroupDraft, details: GroupDetails): GroupPatch {
  const edited = editedFields(requestOf(original), details);
  return Object.fromEntries(edited.map((field) => [field, details[field]]));
}

/** The same of the club and the visibility, which belong to a whole series. */
export function audienceChanges(
  original: GroupDraft,
  { clubId, visibility }: GroupRequest,
): Pick<GroupRequest, 'clubId' | 'visibility'> {
  return {
    ...(clubId && clubId !== original.clubId && { clubId }),
    ...(visibility !== original.visibility && { visibility }),
  };
}
