import { citySchema, type City } from '@domain/cities/city';
import { tryStorage } from '@/lib/session';

/** The city that this browser last chose in Discover, and the one for a group. */
type Key = 'discover-city' | 'last-group-city';

/** The whole city, so that its name shows without a request. Null forgets it. */
export function storeCity(key: Key, city: City | null): void {
  tryStorage(() =>
    city ? localStorage.setItem(key, JSON.stringify(city)) : localStorage.removeItem(key),
  );
}

export function storedCity(key: Key): City | undefined {
  return tryStorage(() => citySchema.parse(JSON.parse(localStorage.getItem(key) ?? '')));
}
