import { planDraw } from '@domain/groups/deadlines';
import { hasStarted, placesLeft, type Group } from '@domain/groups/group';
import { groupPatch } from '@domain/groups/group-input';
import type { Language } from '@domain/language/language';
import { Refusal } from '@domain/refusal';
import { sameMoment } from '@domain/time/instant';
import { acceptedStart } from './draft-times';
import type { GroupDraft } from './group-draft';

/** When the group would be drawn if this draft were saved. Null if never, or if it would be refused. */
export function drawTimeOf(draft: GroupDraft, group: Group | undefined, now: Date): Date | null {
  const { startsAt } = acceptedStart(draft) ?? {};
  const drawHoursBefore = groupPatch.shape.drawHoursBefore.safeParse(draft.drawHoursBefore).data;
  if (!startsAt || !drawHoursBefore) return null;
  const inSeries = draft.repeat.every !== '' || Boolean(group?.seriesId);
  try {
    return planDraw(
      { startsAt, admission: draft.admission, drawHoursBefore },
      inSeries,
      now,
      group,
    );
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** What saving this draft does to a group's open requests and to its draw, in sentences. */
export function requestEffects(
  group: Group,
  original: GroupDraft,
  draft: GroupDraft,
  now: Date,
  { t, format }: Language,
): string[] {
  const start = acceptedStart(draft);
  if (!start || hasStarted(start, now)) return [];
  const count = group.requestCount;
  // Only what is edited is saved, so the rest is as the live group has it.
  const admission = draft.admission === original.admission ? group.admission : draft.admission;
  const switched = admission !== group.admission;
  const moved = !sameMoment(start.startsAt, acceptedStart(original)?.startsAt ?? null);
  const redrawn = admission === 'turns' && draft.drawHoursBefore !== original.drawHoursBefore;
  const maxMembers = groupPatch.shape.maxMembers.safeParse(draft.maxMembers).data;
  const resized = maxMembers !== undefined && maxMembers !== Number(original.maxMembers);
  const drawAt = drawTimeOf({ ...draft, admission }, group, now);
  const moment = drawAt && format.moment(drawAt, start.timeZone);

  function ofAdmissionOrTime(): string | null {
    if (switched && admission === 'approval') return t('organise.effects.toApproval', { count });
    if (switched && (admission === 'first-come' || group.draw)) {
      return t(`organise.effects.${group.drawAt ? 'drawnAtOnce' : 'placedInOrder'}`, { count });
    }
    if (admission === 'approval') return moved ? t('organise.effects.stayOpen', { count }) : null;
    if (!moment || !(switched || moved || redrawn)) return null;
    return t(`organise.effects.${switched ? 'toTurns' : 'drawMoves'}`, { count, moment });
  }

  function ofMaximum(max: number): (string | false)[] {
    const free = placesLeft({ ...group, maxMembers: max });
    return [
      t(`organise.effects.${admission === 'approval' ? 'roomToAdmit' : 'roomToShare'}`, { free }),
      max < group.maxMembers && max <= group.maxGuests && t('organise.effects.tooLarge'),
    ];
  }

  return [
    group.draw && (switched || moved || redrawn || resized) && t('organise.effects.drawStands'),
    ...(count > 0 ? [ofAdmissionOrTime(), ...(resized ? ofMaximum(maxMembers) : [])] : []),
  ].filter((sentence) => typeof sentence === 'string');
}
