import * as z from 'zod';
import { LIMITS } from '../domain/limits';
import type { Contracts } from './contract';

export const pictureContracts = {
  'POST /pictures': {
    summary: 'Upload a picture, for any field that takes the address of one',
    caller: 'required',
    upload: {
      contentTypes: ['image/jpeg', 'image/png', 'image/webp', 'image/gif'],
      bytes: LIMITS.pictureBytes,
    },
    replies: { 201: 'The same file gives the same address. It is cleared once nothing uses it.' },
    reply: z.strictObject({ url: z.url() }),
  },

  'GET /pictures/{id}/{size}.jpg': {
    summary: 'Load an uploaded picture: large, small or tiny',
    caller: 'ignored',
    replies: { 200: 'It never changes. Caches keep it for an hour, as an operator may hide it.' },
    reply: z.custom<Uint8Array>().meta({ type: 'string', contentMediaType: 'image/jpeg' }),
    contentType: 'image/jpeg',
  },
} satisfies Contracts;
