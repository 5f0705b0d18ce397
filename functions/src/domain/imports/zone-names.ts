import windowsZones from 'node-ical/windowsZones.json';
import { canonicalTimeZone, currentZoneName } from '../time/time-zone';

/** The offset in "(UTC+01:00) Amsterdam" has changed over the years, and so is left out. */
const plain = (name: string) =>
  name
    .replace(/^\([^)]*\)/, '')
    .toLowerCase()
    .replace(/[^a-z\d+-]/g, '');

/** The places after the first differ between versions and languages of Windows. */
const firstPlace = (name: string) => plain(name.replace(/^\([^)]*\)([^:]*:)?|[,;].*/g, ''));

const WINDOWS = new Map(
  [firstPlace, plain].flatMap((keyOf) =>
    Object.entries(windowsZones).map(([name, { iana }]) => [keyOf(name), iana[0]]),
  ),
);

/** The IANA zone that a calendar means by a name: IANA's own, Windows', or a path that ends in one. */
function zoneNamed(name: string): string | null {
  const parts = name.split('/');
  const names = [
    WINDOWS.get(plain(name)) ?? WINDOWS.get(firstPlace(name)) ?? name,
    parts.slice(-2).join('/'),
    parts.slice(-3).join('/'),
  ];
  for (const one of new Set(names)) {
    const zone = canonicalTimeZone(one);
    if (zone) return /^(Etc\/)?(UTC|GMT)$/.test(zone) ? 'UTC' : currentZoneName(zone);
  }
  return null;
}

/** Resolves a TZID, to null if it is unknown. */
export type FindZone = (name: string) => string | null;

/** For one file, which names the same few zones thousands of times. */
export function zoneFinder(): FindZone {
  const known = new Map<string, string | null>();
  return (name) => {
    if (!known.has(name)) known.set(name, zoneNamed(name));
    return known.get(name) ?? null;
  };
}
