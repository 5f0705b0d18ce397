import type { Firestore, Transaction } from 'firebase-admin/firestore';
import type { Member } from '../../domain/people/member';
import { can, mustBeAllowed, type Action } from '../../domain/permissions';
import { seriesNotFound } from '../../domain/refusal';
import type { Series } from '../../domain/series/series';
import { readActor } from '../../platform/auth/authorise';
import { readSeries } from '../group-writer/read-series';

/** Throws a Refusal unless there is such a series, and they may do this with it. */
export async function allowedSeries(
  db: Firestore,
  reader: Firestore | Transaction,
  id: string,
  person: Member | null,
  action: Action,
): Promise<Series> {
  const series = await readSeries(db, reader, id);
  const actor = person && (await readActor(db, reader, person, series.clubId));
  if (!can(actor, 'see', series)) throw seriesNotFound();
  mustBeAllowed(actor, action, series);
  return series;
}
