import { matches, searchWords } from '@domain/groups/search';
import { currentZoneName, formerZoneName } from '@domain/time/time-zone';

export function zoneLabel(zone: string): string {
  return zone.replaceAll('_', ' ');
}

/** Every zone by its current name. Browsers list neither UTC nor every name of a zone. */
export function zoneOptions(chosen: string): string[] {
  const zones = [...Intl.supportedValuesOf('timeZone'), 'UTC', chosen].map(currentZoneName);
  return [...new Set(zones)].sort();
}

/** Those whose name, now or formerly, holds every typed word. Cities that start so lead. */
export function findZones(zones: string[], typed: string): string[] {
  const words = searchWords(typed);
  const isCity = (zone: string): boolean =>
    searchWords(zone.slice(zone.lastIndexOf('/') + 1))
      .join()
      .startsWith(words.join());
  const found = zones.filter((zone) =>
    matches(searchWords(`${zone} ${formerZoneName(zone) ?? ''}`), words),
  );
  return [...found.filter(isCity), ...found.filter((zone) => !isCity(zone))];
}
