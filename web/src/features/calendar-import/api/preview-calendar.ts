import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReplyOf } from '@contracts/operations';
import { apiUpload } from '@/lib/api/upload';

/** One date of a calendar file. */
export type Row = ReplyOf<'POST /imports/calendar'>[number];

/** A file, with a number that tells it from an earlier one of the same name. */
export interface Chosen {
  file: File;
  number: number;
}

export function usePreview(
  clubId: string,
  { file, number }: Chosen,
  timeZone: string,
): UseQueryResult<Row[]> {
  // Systems give an .ics file all sorts of types.
  const calendar = new Blob([file], { type: 'text/calendar' });
  return useQuery({
    queryKey: ['calendar-preview', clubId, number, timeZone],
    queryFn: ({ signal }) =>
      apiUpload('POST /imports/calendar', calendar, { signal, query: { clubId, timeZone } }),
    refetchOnReconnect: false,
  });
}
