import { distanceKm, type City, type Point } from '../../domain/cities/city';
import { cityWords } from '../../domain/cities/city-name';
import { phrase, verbatim } from '../../domain/language/phrase';
import { LIMITS } from '../../domain/limits';
import { invalidField } from '../../domain/refusal';
import { cityList, type ListedCity } from './city-list';

function toCity({ id, name, region: { region, country }, lat, lng, timeZone }: ListedCity): City {
  return { id: String(id), name, region, country, lat, lng, timeZone };
}

export function findCity(id: string | null | undefined): City | null {
  if (!id) return null;
  const wanted = Number(id);
  const found = cityList().find((city) => city.id === wanted);
  return found && String(wanted) === id ? toCity(found) : null;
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

/** The whole name counts for more than its start, and that for more than a later word. */
function likelihood({ words, population }: ListedCity, typed: string): number {
  if (!words.includes(typed)) return 0;
  const weights = words.split('|').map((name) => {
    if (name.startsWith(typed)) return name === typed ? 50 : 1;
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
  for (let length = words.length; length > 0; length--) {
    const [name, where] = [words.slice(0, length).join(' '), words.slice(length)];
    const found = cityList()
      .filter((city) => likelihood(city, name) > 0)
      .filter(({ region }) => where.every((one) => region.words.some((its) => its.startsWith(one))))
      .map((city) => ({ city, score: likelihood(city, name) }))
      .sort((first, second) => second.score - first.score);
    if (found.length > 0) return found.slice(0, LIMITS.cities).map(({ city }) => toCity(city));
  }
  return [];
}
