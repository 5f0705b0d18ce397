import * as z from 'zod/mini';
import { instant } from '../time/instant';

const dateSchema = z.object({
  groupName: z.string(),
  startsAt: instant,
  timeZone: z.string(),
  attended: z.boolean(),
});

/** `clubs/{clubId}/attendance/{userId}`: their places on dates where the door list was used, by group. */
export const attendanceSchema = z.object({
  dates: z._default(z.record(z.string(), dateSchema), {}),
});

export type Attendance = z.infer<typeof attendanceSchema>;

export function attendanceCounts({ dates }: Attendance): { attended: number; missed: number } {
  const all = Object.values(dates);
  const attended = all.filter((date) => date.attended).length;
  return { attended, missed: all.length - attended };
}
