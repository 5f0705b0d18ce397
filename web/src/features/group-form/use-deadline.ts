import { useWatch } from 'react-hook-form';
import { groupPatch } from '@domain/groups/group-input';
import { Refusal } from '@domain/refusal';
import { addTime, HOUR } from '@domain/time/instant';
import { momentOf } from '@domain/time/wall-clock';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import type { GroupDraft } from './group-draft';

export type HoursField = Extract<keyof GroupDraft, `${string}HoursBefore`>;

export interface Deadline {
  text: string;
  past: boolean;
  startsAt: Date;
  hours: number;
}

/** The start that is typed, once the form says enough to tell. */
export function typedStart(
  draft: Partial<Pick<GroupDraft, 'startDate' | 'time' | 'timeZone'>>,
): { startsAt: Date; timeZone: string } | null {
  const typed = { startDate: draft.startDate, time: draft.time, timeZone: draft.timeZone };
  const { startDate, time, timeZone } = groupPatch.safeParse(typed).data ?? {};
  if (!startDate || !time || !timeZone) return null;
  try {
    return { startsAt: momentOf({ startDate, time, timeZone }), timeZone };
  } catch (error) {
    // A time that the clocks skip, which its own field explains.
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** The moment that a field's "hours before" comes to, once the form says enough to tell. */
export function useDeadline(field: HoursField): Deadline | null {
  const { format } = useLanguage();
  const now = useNow();
  const draft = useWatch<GroupDraft>();
  const start = typedStart(draft);
  const hours = groupPatch.shape[field].safeParse(draft[field]).data;
  if (!start || !hours) return null;
  const { startsAt, timeZone } = start;
  const moment = addTime(startsAt, -hours * HOUR);
  return { text: format.moment(moment, timeZone), past: moment <= now, startsAt, hours };
}
