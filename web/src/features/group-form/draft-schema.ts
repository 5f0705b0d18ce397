import * as z from 'zod';
import { planDeadlines, planDraw } from '@domain/groups/deadlines';
import { hasStarted, placesBooked, type Group } from '@domain/groups/group';
import { categoryInput, coverInput, groupInput } from '@domain/groups/group-input';
import { addIssues } from '@domain/input/issue-message';
import { phrase } from '@domain/language/phrase';
import { Refusal, type FieldErrors } from '@domain/refusal';
import { futureStart, momentOf } from '@domain/time/wall-clock';
import { changesTo, requestOf, type GroupDraft, type GroupRequest } from './group-draft';

/** What a draft is held against, besides the server's schema. */
export interface DraftContext {
  original: GroupDraft;
  /** The group that is being edited, if it is not a new one. */
  group: Group | undefined;
  /** Whether the edit is for the later meetings of its series too. */
  andLater?: boolean;
  now: () => Date;
}

/** The server reads a blank or a nought as "off", which is not what a switch that is on says. */
function blankOptions(draft: GroupDraft): FieldErrors {
  const none = (typed: string): boolean => Number(typed) === 0;
  return {
    ...(draft.hasMinimum &&
      none(draft.minMembers) && { minMembers: phrase('organise.minimum.missing') }),
    ...(draft.asksStillComing &&
      none(draft.reconfirmHoursBefore) && {
        reconfirmHoursBefore: phrase('organise.stillComing.missing'),
      }),
    ...(draft.opensLater &&
      none(draft.opensHoursBefore) && { opensHoursBefore: phrase('organise.opening.missing') }),
  };
}

function timeErrors(request: GroupRequest, context: DraftContext): FieldErrors {
  const { original, group, andLater, now } = context;
  const { startDate, time, timeZone } = changesTo(original, request);
  const moved = startDate ?? time ?? timeZone;
  try {
    // One that has started can be edited if it is not moved, or if the move is for the later ones.
    const stays =
      group && (!moved || (andLater && hasStarted(group, now()) && momentOf(request) <= now()));
    const startsAt = stays ? group.startsAt : futureStart(request, now());
    const inSeries = Boolean(request.repeat ?? group?.seriesId);
    planDeadlines({ ...request, startsAt }, inSeries, now(), group);
    planDraw({ ...request, startsAt }, inSeries, now(), group);
    return {};
  } catch (error) {
    if (error instanceof Refusal && error.fields) return error.fields;
    throw error;
  }
}

export function draftSchema(context: DraftContext): z.ZodType<GroupRequest, GroupDraft> {
  const booked = context.group ? placesBooked(context.group) : 0;
  const own = context.group && context.original;
  const kept = {
    category: categoryInput(own?.category),
    cover: coverInput(own?.cover).default(''),
  };
  return z
    .custom<GroupDraft>()
    .superRefine((draft, check) => addIssues(blankOptions(draft), check))
    .transform((draft) => requestOf(draft, context.original))
    .pipe(groupInput.safeExtend(kept))
    .superRefine(
      (request, check) => {
        addIssues(timeErrors(request, context), check);
        if (request.maxMembers < booked)
          addIssues({ maxMembers: phrase('refusals.belowBooked', { booked }) }, check);
      },
      { when: ({ issues }) => issues.length === 0 },
    );
}
