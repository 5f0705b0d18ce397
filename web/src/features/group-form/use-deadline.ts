import { useWatch } from 'react-hook-form';
import { groupPatch } from '@domain/groups/group-input';
import { addTime, HOUR } from '@domain/time/instant';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { acceptedStart } from './draft-times';
import type { GroupDraft } from './group-draft';

export type HoursField = Extract<keyof GroupDraft, `${string}HoursBefore`>;

export interface Deadline {
  text: string;
  past: boolean;
  startsAt: Date;
  hours: number;
}

/** The moment that a field's "hours before" comes to, once the form says enough to tell. */
export function useDeadline(field: HoursField): Deadline | null {
  const { format } = useLanguage();
  const now = useNow();
  const draft = useWatch<GroupDraft>();
  const start = acceptedStart(draft);
  const hours = groupPatch.shape[field].safeParse(draft[field]).data;
  if (!start || !hours) return null;
  const { startsAt, timeZone } = start;
  const moment = addTime(startsAt, -hours * HOUR);
  return { text: format.moment(moment, timeZone), past: moment <= now, startsAt, hours };
}
