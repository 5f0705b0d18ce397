import type * as z from 'zod';

export type Success = 200 | 201 | 202 | 303;

/** All that is promised of a route. The server's checks, OpenAPI and the web app's types follow it. */
export interface Contract {
  summary: string;
  /** With `optional`, a missing or bad token makes a visitor. `operator` is looked up on every call. */
  caller: 'required' | 'optional' | 'ignored' | 'operator';
  /** For a GET that writes, and so must refuse a disabled account as other writes do. */
  writes?: true;
  query?: z.ZodObject;
  headers?: z.ZodObject;
  body?: z.ZodType;
  /** For a body that may be larger than others. */
  bodyBytes?: number;
  /** In place of `body`, for a route that takes a file's bytes: their types, and how many at most. */
  upload?: { contentTypes: string[]; bytes: number };
  /** What each status of success means. */
  replies: Partial<Record<Success, string>>;
  reply: z.ZodType;
  /** For a reply that is not JSON. */
  contentType?: string;
}

/** By method and path, with the path's parameters in braces: `GET /groups/{id}`. */
export type Contracts = Record<`${'GET' | 'POST' | 'PATCH' | 'DELETE'} /${string}`, Contract>;
