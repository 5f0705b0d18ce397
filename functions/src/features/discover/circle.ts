import type { Circle, Point } from '../../domain/cities/city';
import { phrase } from '../../domain/language/phrase';
import { invalidField } from '../../domain/refusal';
import { knownCity } from '../../platform/cities/find-cities';

export interface Where {
  city?: string | null;
  near?: Point | null;
  km: number;
}

/** Null for anywhere. Throws a Refusal if the place will not do. */
export function circleOf({ city, near, km }: Where): Circle | null {
  if (city && near) throw invalidField('near', phrase('input.cityOrNear'));
  const centre = near ?? knownCity(city, 'city');
  return centre && { centre, km };
}
