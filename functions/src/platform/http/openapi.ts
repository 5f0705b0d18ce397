import * as z from 'zod';
import type { ZodOpenApiOperationObject, ZodOpenApiPathsObject } from 'zod-openapi';
import type { Contract } from '../../contracts/contract';
import { CONTRACTS } from '../../contracts/operations';
import { refusalReply } from '../../contracts/replies';
import { SITE } from '../../domain/site';
import { methodAndPath } from './route';

const SECURITY: Record<Contract['caller'], Record<string, string[]>[]> = {
  required: [{ idToken: [] }],
  optional: [{ idToken: [] }, {}],
  ignored: [],
};

const refusal = (description: string) => ({
  description,
  content: { 'application/json': { schema: refusalReply } },
});

function describe(path: string, one: Contract): ZodOpenApiOperationObject {
  const params = (path.match(/(?<=\{)\w+/g) ?? []).map((name) => [name, z.string()] as const);
  const content = { [one.contentType ?? 'application/json']: { schema: one.reply } };
  const successes = Object.entries(one.replies).map(
    ([status, description]) => [status, { description, content }] as const,
  );
  return {
    summary: one.summary,
    security: SECURITY[one.caller],
    requestParams: {
      path: z.object(Object.fromEntries(params)),
      ...(one.query && { query: one.query }),
      ...(one.headers && { header: one.headers }),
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

/** The description of the API, from the schemas that it validates with. */
export async function openApiDocument(): Promise<{ openapi: string }> {
  const { createDocument } = await import('zod-openapi');
  const paths: ZodOpenApiPathsObject = {};
  for (const [operation, contract] of Object.entries(CONTRACTS)) {
    const [method, path] = methodAndPath(operation);
    (paths[path] ??= {})[method] = describe(path, contract);
  }
  return createDocument({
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
}
