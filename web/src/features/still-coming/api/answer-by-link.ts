import { api } from '@/lib/api/client';
import { getAskedBooking, type AskedBooking } from './get-asked-booking';

/** Answers "Still coming?" with the token of a mail. Resolves to the booking as it then is. */
export async function answerByLink(
  token: string,
  booking: AskedBooking,
  coming: boolean,
): Promise<AskedBooking> {
  const after: AskedBooking = coming
    ? { ...booking, confirmed: true }
    : { ...booking, status: 'cancelled' };
  try {
    await api('POST /still-coming/{token}', { params: { token }, body: { coming }, token: 'none' });
  } catch (error) {
    // It may be only the reply that was lost.
    const stored = await getAskedBooking(token).catch(() => null);
    if (stored?.status !== after.status || (coming && !stored.confirmed)) throw error;
  }
  return after;
}
