import { dequal } from 'dequal';
import type { Firestore, Transaction } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { cellsOf } from '../../domain/cities/cells';
import { pointSchema } from '../../domain/cities/city';
import { clubMarks, type Club } from '../../domain/clubs/club';
import { plainDescription } from '../../domain/descriptions/description';
import { isFindable } from '../../domain/discover/found';
import { entryTerms, plainText } from '../../domain/discover/words';
import { categoryName } from '../../domain/groups/category-name';
import { placesLeft, type Group } from '../../domain/groups/group';
import { chooseLanguage } from '../../domain/language/choose-language';
import type { Translate } from '../../domain/language/messages';
import { SITE } from '../../domain/site';
import { DOCUMENTS } from '../../domain/storage/documents';
import { findCity, namesOfCity } from '../../platform/cities/find-cities';
import { noteCityInUse } from './used-cities';

/** What is read back of any entry, and all of `clubEntries/{clubId}`. */
export const entrySchema = z.object({
  title: z.string(),
  rest: z.string(),
  /** Where its city is. */
  point: z.nullable(pointSchema),
});

/** What is read back of `dateEntries/{groupId}`. Firestore deletes one some time after its start. */
export const dateEntrySchema = z.extend(entrySchema, {
  startDate: z.string(),
  category: z.string(),
  meetingType: z.string(),
  hasPlaces: z.boolean(),
});

/** Every entry's `areas` has this, its meeting type, and the cells of its city. */
export const EVERYWHERE = 'everywhere';

interface Source {
  title: string;
  rest: string[];
  cityId: string | null;
}

function toEntry<Given extends Source>({ title, rest, cityId, ...fields }: Given) {
  const city = findCity(cityId);
  const texts = {
    title: plainText(title),
    rest: plainText([namesOfCity(cityId), ...rest].join(' ')),
  };
  const point = city && { lat: city.lat, lng: city.lng };
  return { ...fields, ...texts, terms: entryTerms(texts), point };
}

/** As it is stored, and as the pages show it in each language. */
function namesOf(stored: string, word: (t: Translate) => string): Set<string> {
  return new Set([stored, ...SITE.languages.map((code) => word(chooseLanguage([code]).t))]);
}

/** All that a group's entry is made from, or null if it has none. Comparing these is cheap. */
function sourceOf(group: Group | null | undefined) {
  if (!group || !isFindable(group)) return null;
  const { startsAt, startDate, category, meetingType, cityId } = group;
  return {
    title: group.groupName,
    rest: [
      ...(meetingType === 'online'
        ? namesOf(meetingType, (t) => t('calendarFile.online'))
        : [group.location]),
      group.clubId ? group.userName : '',
      ...namesOf(category, (t) => categoryName(category, t)),
      plainDescription(group),
    ],
    cityId,
    startsAt,
    startDate,
    category,
    meetingType,
    hasPlaces: placesLeft(group) > 0,
  };
}

function dateEntry(group: Group | null | undefined) {
  const source = sourceOf(group);
  if (!source) return null;
  const entry = toEntry(source);
  const cells = entry.point ? cellsOf(entry.point) : [];
  return { ...entry, areas: [EVERYWHERE, source.meetingType, ...cells] };
}

const changesEntry = (before?: Group | null, after?: Group | null) =>
  before !== after && !dequal(sourceOf(before), sourceOf(after));

/** Keeps Discover's entry for a group in step with a change to it. Null stands for no group. */
export function writeDateEntry(
  db: Firestore,
  transaction: Transaction,
  before: Group | null | undefined,
  after: Group | null | undefined,
): void {
  const group = after ?? before;
  if (!group || !changesEntry(before, after)) return;
  const stored = db.doc(DOCUMENTS.dateEntry(group.id));
  const entry = dateEntry(after);
  if (entry) transaction.set(stored, entry, { merge: true });
  else transaction.delete(stored);
  if (entry?.point && group.cityId && group.cityId !== sourceOf(before)?.cityId)
    noteCityInUse(db, transaction, group.cityId, entry.point);
}

/** An index entry holds its document's name and the indexed values. */
const INDEX_ENTRY_BYTES = 128;
const INDEXES_ON_AREAS = 4;

/** About what `writeDateEntry` adds to the size of a transaction. */
export function dateEntryBytes(before: Group, after: Group | undefined): number {
  if (!changesEntry(before, after)) return 0;
  return [dateEntry(before), dateEntry(after)].reduce((sum, entry) => {
    const indexed = entry ? entry.terms.length + INDEXES_ON_AREAS * entry.areas.length : 0;
    return sum + Buffer.byteLength(JSON.stringify(entry)) + indexed * INDEX_ENTRY_BYTES;
  }, 0);
}

export function writeClubEntry(db: Firestore, transaction: Transaction, club: Club): void {
  const { id, name, cityId, createdAt } = club;
  const entry = toEntry({ title: name, rest: [plainDescription(club)], cityId, createdAt });
  const stored = db.doc(DOCUMENTS.clubEntry(id));
  if (clubMarks(club).listed) transaction.set(stored, entry, { merge: true });
  else transaction.delete(stored);
}
