import type { Request } from 'express';
import * as z from 'zod';
import { LIMITS } from '../../domain/limits';
import { singleLine, parsedText, wholeNumber } from '../../domain/input/typed-input';
import { readCursor } from '../firestore/paging';

const after = parsedText('after', 'the cursor from a Link header', readCursor).optional();

export const publicPaging = z.object({
  limit: wholeNumber('limit', 1, LIMITS.publicPageMax).default(LIMITS.publicPage),
  after,
});

export const ownEmail = z.object({
  email: singleLine('email', LIMITS.email)
    .optional()
    .describe("If given, the caller's own address."),
});

export const ownPaging = ownEmail.extend({
  limit: wholeNumber('limit', 1, LIMITS.ownPage).default(LIMITS.ownPage),
  after,
});

/** The Link header's value. Relative, because behind Hosting the function's host is not the site's. */
export function nextLink(request: Request, cursor: string): string {
  const { search } = new URL(request.originalUrl, 'http://localhost');
  const query = new URLSearchParams(search);
  query.set('after', cursor);
  return `<${request.baseUrl}${request.path}?${query.toString()}>; rel="next"`;
}
