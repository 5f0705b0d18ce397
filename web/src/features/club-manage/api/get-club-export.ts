import { apiResponse } from '@/lib/api/client';

export async function getClubExport(id: string): Promise<Blob> {
  return (await apiResponse('GET /clubs/{id}/export.zip', { params: { id } })).blob();
}
