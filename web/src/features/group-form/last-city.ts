import { citySchema, type City } from '@domain/cities/city';
import { canonicalTimeZone } from '@domain/time/time-zone';
import { tryStorage } from '@/lib/session';

const KEY = 'last-group-city';

/** The city that was last chosen for a group in this browser. */
export function lastCity(): City | null {
  const city = tryStorage(() => citySchema.parse(JSON.parse(localStorage.getItem(KEY) ?? '')));
  return city && canonicalTimeZone(city.timeZone) ? city : null;
}

export function rememberCity(city: City | null): void {
  tryStorage(() =>
    city ? localStorage.setItem(KEY, JSON.stringify(city)) : localStorage.removeItem(KEY),
  );
}
