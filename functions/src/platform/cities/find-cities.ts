import { distanceKm, type City, type Point } from '../../domain/cities/city';
import { cityWords } from '../../domain/cities/city-name';
import { phrase, verbatim } from '../../domain/language/phrase';
import { LIMITS } from '../../domain/limits';
import { invalidField } from '../../domain/refusal';
import { cityList, type ListedCity } from './city-list';

function toCity({ id, name, region: { region, country }, lat, lng, timeZone }: ListedCity): City {
  return { id: String(id), name, region, country, lat, lng, timeZone };
}

function listedCity(id: string | null | undefined): ListedCity | undefined {
  const wanted = Number(id);
  return String(wanted) === id ? cityList().find((city) => city.id === wanted) : undefined;
}

export function findCity(id: string | null | undefined): City | null {
  const found = listedCity(id);
  return found ? toCity(found) : null;
}

/** The words by which a city is known, such as "munich munchen". */
export function namesOfCity(id: string | null): string {
  const found = listedCity(id);
  return found ? `${found.name} ${found.words.replaceAll('|', ' ')}` : '';
}

/** Throws a Refusal that names the field if an id is given and no city has it. */
export function knownCity(id: string | null | undefined, field = 'cityId'): City | null {
  const city = findCity(id);
  if (city || !id) return city;
  throw invalidField(field, phrase('input.unknownCity', { field: verbatim(field) }));
}

export function nearestCity(point: Point): City | null {
  let nearest = { km: Infinity, city: null as ListedCity | null };
  for (const city of cityList()) {
    const km = distanceKm(point, city);
    if (km < nearest.km) nearest = { km, city };
  }
  return nearest.city && toCity(nearest.city);
}

/** The whole name counts most, then its first words, then its start, and least a later word. */
function likelihood({ words, population }: ListedCity, typed: string): number {
  if (!words.includes(typed)) return 0;
  const weights = words.split('|').map((name) => {
    if (name === typed) return 20;
    if (name.startsWith(typed)) return name.startsWith(`${typed} `) ? 15 : 1;
    return name.includes(` ${typed}`) ? 0.2 : 0;
  });
  // Some towns are listed without a population.
  return Math.max(...weights) * (population + 100);
}

/** No city's name has more, with its region and country. */
const MOST_WORDS = 12;

/** The likeliest first. A region or a country may follow the name, as in "paris texas". */
export function searchCities(text: string): City[] {
  const words = cityWords(text).slice(0, MOST_WORDS);
  let namesakes: ListedCity[] = [];
  for (let length = words.length; length > 0; length--) {
    const [name, where] = [words.slice(0, length).join(' '), words.slice(length)];
    const named = cityList()
      .filter((city) => likelihood(city, name) > 0)
      .map((city) => ({ city, score: likelihood(city, name) }))
      .sort((first, second) => second.score - first.score)
      .map(({ city }) => city);
    const found = named.filter(({ region }) =>
      where.every((one) => region.words.some((its) => its.startsWith(one))),
    );
    if (found.length > 0) return found.slice(0, LIMITS.cities).map(toCity);
    if (namesakes.length === 0) namesakes = named.filter((city) => city.words === name);
  }
  // What follows the name may be a county, which the list does not know.
  return namesakes.slice(0, LIMITS.cities).map(toCity);
}
