import { distanceKm, type Point } from '../../domain/cities/city';
import { phrase } from '../../domain/language/phrase';
import { invalidField } from '../../domain/refusal';
import { knownCity } from '../../platform/cities/find-cities';

export interface Where {
  city?: string | null;
  near?: Point | null;
  km: number;
}

export interface Circle {
  centre: Point;
  km: number;
}

/** Null for anywhere. Throws a Refusal if the place will not do. */
export function circleOf({ city, near, km }: Where): Circle | null {
  if (city && near) throw invalidField('near', phrase('input.cityOrNear'));
  const centre = near ?? knownCity(city, 'city');
  return centre && { centre, km };
}

export function holds({ centre, km }: Circle, point: Point): boolean {
  return distanceKm(centre, point) <= km;
}
