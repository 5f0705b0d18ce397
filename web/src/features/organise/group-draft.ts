import * as z from 'zod';
import { belowBookedMessage, type Access, type Group } from '@domain/group';
import { groupInput, withOneVenue, type GroupDetails, type GroupPatch } from '@domain/group-input';
import { Refusal, type FieldErrors } from '@domain/refusal';
import { futureStart } from '@domain/wall-clock';

const BLANK = {
  groupName: '',
  category: '',
  description: '',
  imageUrl: '',
  meetingType: 'location' as Group['meetingType'],
  location: '',
  meetLink: '',
  arrivalNote: '',
  startDate: '',
  time: '',
  timeZone: '',
  durationMinutes: '120',
  maxMembers: '',
};

/** The group form's fields, as typed. */
export type GroupDraft = typeof BLANK;

const FIELDS = Object.keys(BLANK) as (keyof GroupDraft)[];

export function blankDraft(timeZone: string): GroupDraft {
  return { ...BLANK, timeZone };
}

export function draftOf(group: Group, access: Access): GroupDraft {
  const stored = { ...group, ...access };
  return Object.fromEntries(FIELDS.map((field) => [field, String(stored[field])])) as GroupDraft;
}

/** Only what was edited, so that saving cannot undo a change made meanwhile in another tab. */
export function changesTo(original: GroupDraft, details: GroupDetails): GroupPatch {
  const edited = FIELDS.filter((field) => String(details[field]) !== original[field]);
  return Object.fromEntries(edited.map((field) => [field, details[field]]));
}

/** What a draft is held against, besides the server's schema. */
export interface DraftContext {
  original: GroupDraft;
  bookedCount: number;
  now: () => Date;
}

function startErrors(details: GroupDetails, { original, now }: DraftContext): FieldErrors {
  const { startDate, time, timeZone } = changesTo(original, details);
  try {
    // A group that has already met can still be edited, as long as it is not moved.
    if (startDate ?? time ?? timeZone) futureStart(details, now());
    return {};
  } catch (error) {
    if (error instanceof Refusal && error.fields) return error.fields;
    throw error;
  }
}

export function draftSchema(context: DraftContext): z.ZodType<GroupDetails, GroupDraft> {
  return z
    .transform<GroupDraft, z.input<typeof groupInput>>(withOneVenue)
    .pipe(groupInput)
    .superRefine((details, check) => {
      const errors = startErrors(details, context);
      if (details.maxMembers < context.bookedCount) {
        errors.maxMembers = belowBookedMessage(context.bookedCount);
      }
      for (const [field, message] of Object.entries(errors)) {
        check.addIssue({ code: 'custom', path: [field], message });
      }
    });
}
