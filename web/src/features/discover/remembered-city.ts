import type { City } from '@domain/cities/city';
import { storeCity, storedCity } from '@/entities/city/stored-city';
import { useHydrated } from '@/lib/use-hydrated';

export function rememberCity(city: City | null): void {
  storeCity('discover-city', city);
}

export function rememberedCity(): City | undefined {
  return storedCity('discover-city');
}

/** Never in HTML from a server. */
export function useRememberedCity(): City | undefined {
  return useHydrated() ? rememberedCity() : undefined;
}
