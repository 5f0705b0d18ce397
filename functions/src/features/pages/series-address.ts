import type { Firestore } from 'firebase-admin/firestore';
import { groupUrl } from '../../domain/groups/group-urls';
import { can } from '../../domain/permissions';
import { leadingMeeting } from '../../domain/series/series';
import { findSeries } from '../group-writer/read-series';

/** The id in a series' lasting address; undefined for any other path. */
export function seriesIdIn(pathname: string): string | undefined {
  return /^\/series\/([^/]+)\/?$/.exec(pathname)?.[1];
}

/** The path that a series' address leads a visitor to; undefined if they may see no such series. */
export async function leadingPath(
  db: Firestore,
  id: string,
  now: Date,
): Promise<string | undefined> {
  const series = await findSeries(db, db, id);
  const meeting = series && can(null, 'see', series) && leadingMeeting(series, now);
  // Without an origin, so that a member stays on the domain where they are signed in.
  return meeting ? groupUrl('', meeting.id) : undefined;
}
