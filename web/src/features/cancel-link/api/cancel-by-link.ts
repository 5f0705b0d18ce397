import { api } from '@/lib/api/client';
import { getLinkedBooking, type LinkedBooking } from './get-linked-booking';

/** Cancels the booking as it was shown. Resolves to what has become of it. */
export async function cancelByLink(token: string, revision: number): Promise<LinkedBooking> {
  try {
    const request = { params: { token }, body: { revision }, token: 'none' } as const;
    const { deletedCount } = await api('POST /cancel/{token}', request);
    if (deletedCount > 0) return { state: 'cancelled' };
  } catch (error) {
    // It may be only the reply that was lost.
    const stored = await getLinkedBooking(token).catch(() => null);
    if (!stored || stored.booking) throw error;
    return stored;
  }
  return getLinkedBooking(token);
}
