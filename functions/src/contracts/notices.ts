import * as z from 'zod';
import { languageInput } from '../domain/people/language-input';
import type { Contracts } from './contract';

export const noticeContracts = {
  'POST /me/language': {
    summary: 'Set the language of my mail and calendar feeds',
    caller: 'required',
    body: languageInput,
    replies: { 200: 'The locale that they are written in from now on.' },
    reply: z.strictObject({ locale: z.string() }),
  },

  'POST /unsubscribe/{token}': {
    summary: 'Stop all mail, in one click (RFC 8058)',
    caller: 'ignored',
    replies: { 200: 'Every topic is off. The bell goes on.' },
    reply: z.strictObject({ unsubscribed: z.literal(true) }),
  },

  'GET /unsubscribe/{token}': {
    summary: 'Go to the page that unsubscribes, for a mail program that cannot post',
    caller: 'ignored',
    replies: { 303: 'The page is in the Location header.' },
    reply: z.strictObject({}),
  },
} satisfies Contracts;
