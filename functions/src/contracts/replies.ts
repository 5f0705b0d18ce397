import * as z from 'zod';
import { REFUSAL_STATUS } from '../domain/refusal';

export const inserted = z.strictObject({ insertedId: z.string() });

export const modified = z.strictObject({
  modifiedCount: z.int().describe('0 when nothing changed.'),
});

export const deleted = z.strictObject({
  deletedCount: z.int().describe('0 when there was nothing to delete.'),
});

export const refusalReply = z
  .strictObject({
    error: z.string().describe('A sentence for people.'),
    code: z.enum([...Object.keys(REFUSAL_STATUS), 'internal']),
    fields: z.record(z.string(), z.string()).optional().describe('A sentence for each bad field.'),
  })
  .meta({ id: 'Refusal' });
