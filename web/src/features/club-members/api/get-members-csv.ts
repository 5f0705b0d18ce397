import { apiResponse } from '@/lib/api/client';

/** A blob, because as text it would lose the byte order mark that tells Excel its encoding. */
export async function getMembersCsv(id: string): Promise<Blob> {
  return (await apiResponse('GET /clubs/{id}/members.csv', { params: { id } })).blob();
}
