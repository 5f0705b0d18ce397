import type { City } from '@domain/cities/city';
import { cityWords } from '@domain/cities/city-name';
import { currentZoneName } from '@domain/time/time-zone';

function countryName({ country }: City, locale: string): string {
  return country && (new Intl.DisplayNames(locale, { type: 'region' }).of(country) ?? country);
}

/** "Paris, France" */
export function cityLabel(city: City, locale: string): string {
  return [city.name, countryName(city, locale)].filter(Boolean).join(', ');
}

/** "Île-de-France, France" */
export function cityRegion(city: City, locale: string): string {
  return [city.region, countryName(city, locale)].filter(Boolean).join(', ');
}

/**
 * The city that a text which nobody picked for can be taken for: the only one of that name, or the
 * likeliest if it is in the typist's own zone. A wrong guess would bring a wrong zone with it.
 */
export function cityMeant(text: string, found: City[], ownZone: string): City | undefined {
  const [first, ...others] = found;
  if (!first || others.length === 0) return first;
  const spaced = (name: string): string => `${cityWords(name).join(' ')} `;
  const isNamed = ({ name }: City): boolean => spaced(name).startsWith(spaced(text));
  if (!isNamed(first)) return undefined;
  return first.timeZone === currentZoneName(ownZone) || !others.some(isNamed) ? first : undefined;
}
