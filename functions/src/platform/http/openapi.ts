import * as z from 'zod';
import type { ZodOpenApiOperationObject, ZodOpenApiPathsObject } from 'zod-openapi';
import { SITE } from '../../domain/site';
import { refusalReply } from './replies';
import { route, type Route } from './route';

const SECURITY: Record<Route['caller'], Record<string, string[]>[]> = {
  required: [{ idToken: [] }],
  optional: [{ idToken: [] }, {}],
  ignored: [],
};

const refusal = (description: string) => ({
  description,
  content: { 'application/json': { schema: refusalReply } },
});

function operation(one: Route): ZodOpenApiOperationObject {
  const params = (one.path.match(/(?<=\{)\w+/g) ?? []).map((name) => [name, z.string()] as const);
  const content = { [one.contentType ?? 'application/json']: { schema: one.reply } };
  const successes = Object.entries(one.replies).map(
    ([status, description]) => [status, { description, content }] as const,
  );
  return {
    summary: one.summary,
    security: SECURITY[one.caller],
    requestParams: {
      path: z.object(Object.fromEntries(params)),
      ...(one.query instanceof z.ZodObject && { query: one.query }),
      ...(one.headers instanceof z.ZodObject && { header: one.headers }),
    },
    ...(one.body && {
      requestBody: { required: true, content: { 'application/json': { schema: one.body } } },
    }),
    responses: {
      ...Object.fromEntries(successes),
      '4XX': refusal('Refused, and nothing changed.'),
      503: refusal('Busy. Send the same request again after the seconds in Retry-After.'),
    },
  };
}

/** The route that describes the others, from the schemas that they validate with. */
export function openApiRoute(routes: readonly Route[]): Route {
  const self = route({
    method: 'get',
    path: '/openapi.json',
    summary: 'This document',
    caller: 'ignored',
    replies: { 200: 'An OpenAPI 3.1 document.' },
    reply: z.object({ openapi: z.string() }).loose(),
    async handle() {
      const { createDocument } = await import('zod-openapi');
      const paths: ZodOpenApiPathsObject = {};
      for (const one of [...routes, self]) (paths[one.path] ??= {})[one.method] = operation(one);
      const document = createDocument({
        openapi: '3.1.0',
        info: { title: `${SITE.name} API`, version: '1' },
        servers: [{ url: '/api' }],
        components: {
          securitySchemes: {
            idToken: { type: 'http', scheme: 'bearer', bearerFormat: 'Firebase ID token' },
          },
        },
        paths,
      });
      return { body: { ...document }, headers: { 'Cache-Control': 'public, max-age=300' } };
    },
  });
  return self;
}
