import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';
import { useRequest } from '@/lib/api/use-request';
import type { Live } from '@/lib/live/use-live';

export function useAttendance(
  id: string,
  uid: string,
): Live<ReplyOf<'GET /clubs/{id}/members/{uid}/attendance'>> {
  return useRequest({
    queryKey: ['attendance', id, uid],
    queryFn: () => api('GET /clubs/{id}/members/{uid}/attendance', { params: { id, uid } }),
  });
}
