import type { City } from '@domain/cities/city';
import { cityWords } from '@domain/cities/city-name';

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

/** The likeliest of the cities found, if the text has its whole name or could mean no other. */
export function cityMeant(text: string, found: City[]): City | undefined {
  const [first] = found;
  if (!first || found.length === 1) return first;
  const spaced = (name: string): string => `${cityWords(name).join(' ')} `;
  return spaced(text).startsWith(spaced(first.name)) ? first : undefined;
}
