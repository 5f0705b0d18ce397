import { apiResponse } from '@/lib/api/client';

/** A blob, because as text it would lose the byte order mark that tells Excel its encoding. */
export async function getAttendeesCsv(id: string): Promise<Blob> {
  return (await apiResponse('GET /groups/{id}/attendees.csv', { params: { id } })).blob();
}
