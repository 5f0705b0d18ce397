import * as z from 'zod';
import type { Contracts } from './contract';

export const siteContracts = {
  'GET /features': {
    summary: 'See what this site is set up for',
    caller: 'ignored',
    replies: { 200: 'The same for everyone.' },
    reply: z.strictObject({ mail: z.boolean().describe('Whether notices go out by mail too.') }),
  },

  'GET /openapi.json': {
    summary: 'This document',
    caller: 'ignored',
    replies: { 200: 'An OpenAPI 3.1 document.' },
    reply: z.object({ openapi: z.string() }).loose(),
  },
} satisfies Contracts;
