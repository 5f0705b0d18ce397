import type { Request } from 'express';
import type * as z from 'zod';
import { Refusal, REFUSAL_STATUS } from '../../domain/refusal';
import type { Services } from '../services';
import { authenticate, type Caller } from '../auth/authenticate';
import { identifyClient } from './identify-client';
import { jsonBody, parse } from './parse-request';

interface Callers {
  required: Caller;
  /** A missing or bad token makes a visitor. */
  optional: Caller | null;
  ignored: null;
}

type Success = 200 | 201 | 303;

export interface Reply<Body = unknown> {
  status?: Success;
  body: Body;
  headers?: Record<string, string>;
  /** The cursor of a list's next page. */
  next?: string | undefined;
}

/** All that the OpenAPI document says of a route. */
interface Description<
  Who = keyof Callers,
  Answer = unknown,
  Query = unknown,
  Headers = unknown,
  Body = unknown,
  Path = string,
> {
  method: 'get' | 'post' | 'patch' | 'delete';
  /** With its parameters in braces. */
  path: Path;
  summary: string;
  caller: Who;
  /** For a GET that writes, and so must refuse a disabled account as other writes do. */
  writes?: true;
  query?: z.ZodType<Query>;
  headers?: z.ZodType<Headers>;
  body?: z.ZodType<Body>;
  /** What each status of success means. */
  replies: Partial<Record<Success, string>>;
  reply: z.ZodType<Answer>;
  /** For a reply that is not JSON. */
  contentType?: string;
}

type ParamNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParamNames<Rest>
  : never;

export interface Route extends Description {
  answer: (request: Request, services: Services) => Promise<Reply>;
}

async function identify(
  request: Request,
  { caller, method, writes }: Description,
  { auth }: Services,
) {
  if (caller === 'ignored') return null;
  try {
    return await authenticate(auth, request.get('Authorization'), writes ?? method !== 'get');
  } catch (error) {
    const unknownCaller = error instanceof Refusal && REFUSAL_STATUS[error.code] < 500;
    if (caller === 'optional' && unknownCaller) return null;
    throw error;
  }
}

/** A route whose handler gets a known caller, and input parsed by the schemas that document it. */
export function route<
  Who extends keyof Callers,
  Answer,
  Query,
  Headers,
  Body,
  Path extends string,
>({
  handle,
  ...description
}: Description<Who, Answer, Query, Headers, Body, Path> & {
  handle: (
    input: {
      caller: Callers[Who];
      params: Record<ParamNames<Path>, string>;
      query: Query;
      headers: Headers;
      body: Body;
    },
    services: Services,
  ) => Promise<Reply<NoInfer<Answer>>> | Reply<NoInfer<Answer>>;
}): Route {
  const { query, headers, body } = description;
  return {
    ...description,
    async answer(request, services) {
      const caller = await identify(request, description, services);
      services.throttle(
        caller ? { kind: 'member', id: caller.uid } : await identifyClient(request, services),
      );
      const input = {
        caller: caller as Callers[Who],
        params: request.params as Record<ParamNames<Path>, string>,
        query: (query && parse(query, request.query)) as Query,
        headers: (headers && parse(headers, request.headers)) as Headers,
        body: (body && parse(body, jsonBody(request))) as Body,
      };
      return handle(input, services);
    },
  };
}
