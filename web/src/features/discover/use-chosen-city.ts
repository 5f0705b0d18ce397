import { useState } from 'react';
import type { City } from '@domain/cities/city';
import { useCity } from '@/entities/city/api/get-city';
import { errorCode } from '@/lib/failure';
import { useFirstView } from '@/lib/first-view';
import { useRememberedCity } from './remembered-city';

/** The city of this id: undefined without one or until it is known, and null if there is none. */
export function useChosenCity(id: string | null): City | null | undefined {
  const [first] = useState({ id, view: useFirstView()?.discover });
  const remembered = useRememberedCity();
  const rendered = id && id === first.id ? first.view?.city : undefined;
  const known = rendered === undefined && remembered?.id === id ? remembered : rendered;
  const { data, error } = useCity(known === undefined ? id : null);
  if (known !== undefined) return known;
  return errorCode(error) === 'not-found' ? null : data;
}
