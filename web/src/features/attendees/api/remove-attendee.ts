import { useQueryClient } from '@tanstack/react-query';
import type { BookingKey } from '@domain/bookings/booking';
import { api } from '@/lib/api/client';
import { removedKey } from './get-removed';

/** With `othersToo`, they lose their places at the other coming meetings of the series too. */
export function useRemoveAttendee(): (booking: BookingKey, othersToo: boolean) => Promise<void> {
  const queryClient = useQueryClient();
  return async ({ groupId, userId }, othersToo) => {
    await api('DELETE /groups/{id}/attendees/{userId}', {
      params: { id: groupId, userId },
      query: othersToo ? { scope: 'series' } : {},
    });
    void queryClient.resetQueries({ queryKey: removedKey(groupId) });
  };
}
