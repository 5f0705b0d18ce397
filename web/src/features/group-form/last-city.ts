import type { City } from '@domain/cities/city';
import { canonicalTimeZone } from '@domain/time/time-zone';
import { storeCity, storedCity } from '@/entities/city/stored-city';

/** The city that was last chosen for a group in this browser. */
export function lastCity(): City | null {
  const city = storedCity('last-group-city');
  return city && canonicalTimeZone(city.timeZone) ? city : null;
}

export function setLastCity(city: City | null): void {
  storeCity('last-group-city', city);
}
