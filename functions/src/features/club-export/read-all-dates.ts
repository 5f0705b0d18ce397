import type { Firestore } from 'firebase-admin/firestore';
import { placesBooked, type Group } from '../../domain/groups/group';
import { phrase } from '../../domain/language/phrase';
import { Refusal } from '../../domain/refusal';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { toGroup } from '../../platform/firestore/read-documents';
import { readInPages } from './read-in-pages';

/** What one download holds, so that it fits the function's time and memory. */
const MOST = { dates: 5_000, places: 50_000, text: 5_000_000 } as const;

function mustFit(what: keyof typeof MOST, count: number): void {
  const most = MOST[what];
  if (count > most)
    throw new Refusal('roster-too-large', phrase(`clubExport.tooMany.${what}`, { most }));
}

/** A club's dates, oldest first. Throws a Refusal as soon as they prove too much. */
export async function readAllDates(db: Firestore, clubId: string): Promise<Group[]> {
  const query = buildQuery(db, QUERIES.clubDates, { clubId, hidden: false, startsAt: new Date(0) });
  const enoughToTell = query.limit(MOST.dates + 1);
  mustFit('dates', (await enoughToTell.count().get()).data().count);

  let [places, text] = [0, 0];
  return readInPages(query, (stored) => {
    const group = toGroup(stored);
    places += placesBooked(group);
    text += group.description.length + JSON.stringify(group.questions).length;
    mustFit('places', places);
    mustFit('text', text);
    // No file has the HTML, which is the largest part of a date.
    return { ...group, formatted: group.formatted && { ...group.formatted, html: '' } };
  });
}
