import { citySchema, type City } from '@domain/cities/city';
import { tryStorage } from '@/lib/session';
import { useHydrated } from '@/lib/use-hydrated';

/** Holds the whole city, so that its name shows without a request. */
const KEY = 'discover-city';

export function rememberCity(city: City | null): void {
  tryStorage(() =>
    city ? localStorage.setItem(KEY, JSON.stringify(city)) : localStorage.removeItem(KEY),
  );
}

export function rememberedCity(): City | undefined {
  return tryStorage(() => citySchema.parse(JSON.parse(localStorage.getItem(KEY) ?? '')));
}

/** Never in HTML from a server. */
export function useRememberedCity(): City | undefined {
  return useHydrated() ? rememberedCity() : undefined;
}
