import { useWatch } from 'react-hook-form';
import { groupPatch } from '@domain/groups/group-input';
import { Refusal } from '@domain/refusal';
import { addTime, HOUR } from '@domain/time/instant';
import { momentOf } from '@domain/time/wall-clock';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import type { GroupDraft } from './group-draft';

export interface Deadline {
  text: string;
  past: boolean;
  startsAt: Date;
  hours: number;
}

/** The moment that a field's "hours before" comes to, once the form says enough to tell. */
export function useDeadline(field: 'decideHoursBefore' | 'reconfirmHoursBefore'): Deadline | null {
  const { format } = useLanguage();
  const now = useNow();
  const draft = useWatch<GroupDraft>();
  const typed = {
    startDate: draft.startDate,
    time: draft.time,
    timeZone: draft.timeZone,
    [field]: draft[field],
  };
  const { startDate, time, timeZone, [field]: hours } = groupPatch.safeParse(typed).data ?? {};
  if (!startDate || !time || !timeZone || !hours) return null;
  try {
    const startsAt = momentOf({ startDate, time, timeZone });
    const moment = addTime(startsAt, -hours * HOUR);
    return { text: format.moment(moment, timeZone), past: moment <= now, startsAt, hours };
  } catch (error) {
    // A time that the clocks skip, which its own field explains.
    if (error instanceof Refusal) return null;
    throw error;
  }
}
