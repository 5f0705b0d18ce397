import { LIMITS } from '@domain/limits';
import { apiResponse } from '@/lib/api/client';
import { useRequestPages } from '@/lib/api/use-request-pages';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import type { Report } from './get-cases';
import { ADMIN } from './use-refresh';

export function useReports(id: string): Live<Paged<Report>> {
  return useRequestPages([ADMIN, 'reports', id], (after) =>
    apiResponse('GET /admin/cases/{id}/reports', {
      params: { id },
      query: { limit: LIMITS.adminPageMax, after },
    }),
  );
}
