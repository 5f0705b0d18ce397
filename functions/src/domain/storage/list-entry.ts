import * as z from 'zod/mini';

/** For the entries of a stored list, which is written whole: they carry along fields that we do not know. */
export function listEntry<Shape extends z.core.$ZodShape>(shape: Shape): z.ZodMiniObject<Shape> {
  return z.looseObject(shape);
}
