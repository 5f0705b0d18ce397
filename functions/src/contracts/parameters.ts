import * as z from 'zod';
import { parsedText, singleLine, wholeNumber } from '../domain/input/typed-input';
import { phrase, verbatim } from '../domain/language/phrase';
import { LIMITS } from '../domain/limits';
import { readCursor } from '../domain/storage/paging';

const after = parsedText(verbatim('after'), phrase('input.wanted.cursor'), readCursor).optional();

export const publicPaging = z.object({
  limit: wholeNumber(verbatim('limit'), 1, LIMITS.publicPageMax).default(LIMITS.publicPage),
  after,
});

export const adminPaging = z.object({
  limit: wholeNumber(verbatim('limit'), 1, LIMITS.adminPageMax).default(LIMITS.adminPage),
  after,
});

export const ownEmail = z.object({
  email: singleLine(verbatim('email'), LIMITS.email)
    .optional()
    .describe("If given, the caller's own address."),
});

export const ownPaging = ownEmail.extend({
  limit: wholeNumber(verbatim('limit'), 1, LIMITS.ownPage).default(LIMITS.ownPage),
  after,
});

export const idempotencyHeader = z.object({
  'idempotency-key': singleLine(verbatim('Idempotency-Key'), 255)
    .optional()
    .describe('For a day at least, the same key and body make nothing twice.'),
});
