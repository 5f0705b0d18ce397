import * as z from 'zod/mini';

/** Rises when stored documents change so that this code could not read the old, or old code the new. */
export const FORMAT_VERSION = 4;

/** `meta/format`. Anyone may read it. */
export const storedFormatSchema = z.object({
  version: z.number(),
  /** While a job is still bringing older documents up to that version. */
  migrating: z._default(z.boolean(), false),
});

export type StoredFormat = z.infer<typeof storedFormatSchema>;

/** Whether every booking has its `endsAt` and `dismissed`, so that a query on them misses none. */
export function bookingsAreDated(format: StoredFormat | null): boolean {
  return format !== null && format.version >= 2 && !format.migrating;
}
