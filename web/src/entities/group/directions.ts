import type { Group } from '@domain/groups/group';
import { searchWords } from '@domain/groups/search';

type Where = Pick<Group, 'location' | 'cityName'>;

/** A name that only starts the location is seldom its city: "Reading room", "York Way". */
function namesCity({ location, cityName }: Where): boolean {
  const spaced = (text: string): string => ` ${searchWords(text).join(' ')} `;
  const [first = '', ...rest] = location.split(',').map(spaced);
  const city = spaced(cityName);
  return first.endsWith(city) || rest.some((part) => part.includes(city));
}

/** It opens the maps app on a phone that has it. */
export function directionsUrl(where: Where): string {
  const { location, cityName } = where;
  const destination = !cityName || namesCity(where) ? location : `${location}, ${cityName}`;
  return `https://www.google.com/maps/dir/?${new URLSearchParams({ api: '1', destination })}`;
}
