import * as z from 'zod/mini';

export const pointSchema = z.object({ lat: z.number(), lng: z.number() });

export type Point = z.infer<typeof pointSchema>;

export const citySchema = z.strictObject({
  /** Its id at GeoNames. */
  id: z.string(),
  name: z.string(),
  /** Such as a state or a province. Empty if none is known. */
  region: z.string(),
  /** The ISO 3166 code, such as FR. */
  country: z.string(),
  lat: z.number(),
  lng: z.number(),
  timeZone: z.string(),
});

export type City = z.infer<typeof citySchema>;

export function isCityId(text: string): boolean {
  return /^\d{1,9}$/.test(text);
}

const EARTH_KM = 6371;
const RADIAN = Math.PI / 180;

const haversine = (degrees: number) => Math.sin((degrees * RADIAN) / 2) ** 2;

/** As the crow flies. */
export function distanceKm(from: Point, to: Point): number {
  const narrowing = Math.cos(from.lat * RADIAN) * Math.cos(to.lat * RADIAN);
  const apart = haversine(to.lat - from.lat) + narrowing * haversine(to.lng - from.lng);
  return 2 * EARTH_KM * Math.asin(Math.sqrt(Math.min(1, apart)));
}

export interface Circle {
  centre: Point;
  km: number;
}

export function holds({ centre, km }: Circle, point: Point): boolean {
  // Latitude alone rules most points out, and far more quickly.
  const northOrSouth = Math.abs(point.lat - centre.lat) * RADIAN * EARTH_KM;
  return northOrSouth <= km && distanceKm(centre, point) <= km;
}

/** From "51.5,-0.15". */
export function readPoint(text: string): Point | null {
  const found = /^(-?\d+(?:\.\d+)?)\s*,\s*(-?\d+(?:\.\d+)?)$/.exec(text);
  const [lat, lng] = [Number(found?.[1]), Number(found?.[2])];
  return Math.abs(lat) <= 90 && Math.abs(lng) <= 180 ? { lat, lng } : null;
}

export function writePoint({ lat, lng }: Point): string {
  return `${lat},${lng}`;
}

/** To a twentieth of a degree, about 5 km: enough to find a town, and too little to find a home. */
export function roundPoint({ lat, lng }: Point): Point {
  return { lat: Math.round(lat * 20) / 20, lng: Math.round(lng * 20) / 20 };
}
