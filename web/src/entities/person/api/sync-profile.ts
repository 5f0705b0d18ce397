import { api, type BodyOf } from '@/lib/api/client';

/** Has the server store the member's profile, and show it on their groups and bookings. */
export async function syncProfile(body: BodyOf<'POST /users'> = {}): Promise<void> {
  await api('POST /users', { body });
}
