import * as z from 'zod/mini';

export const modified = z.object({ modifiedCount: z.number() });
export const deleted = z.object({ deletedCount: z.number() });
