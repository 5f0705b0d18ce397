import { apiResponse } from '@/lib/api/client';

/** With the member's token, which a plain link cannot carry. */
export async function getCalendarFile(id: string): Promise<Blob> {
  return (await apiResponse('GET /groups/{id}/calendar.ics', { params: { id } })).blob();
}
