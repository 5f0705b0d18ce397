import type { Firestore } from 'firebase-admin/firestore';
import { LIMITS } from '../../domain/limits';
import type { EmbedView } from '../../domain/pages/embed';
import { findClub } from '../../platform/firestore/read-clubs';
import { clubDates } from '../clubs/club-dates';

/** A club with the first of its coming dates, as a visitor sees them. */
export async function readEmbed(
  db: Firestore,
  clubId: string,
  now: Date,
): Promise<EmbedView['content']> {
  const club = await findClub(db, db, clubId);
  if (!club) return 'missing';
  const page = { limit: LIMITS.screenful };
  const { items, next } = await clubDates(db, clubId, null, 'coming', now, page);
  return { club, dates: items, hasMore: next !== undefined };
}
