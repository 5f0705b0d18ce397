import * as z from 'zod';
import type { ZodOpenApiOperationObject, ZodOpenApiPathsObject } from 'zod-openapi';
import type { Contract } from '../../contracts/contract';
import { CONTRACTS } from '../../contracts/operations';
import { refusalReply } from '../../contracts/replies';
import { isIssueMessage, readIssue } from '../../domain/input/issue-message';
import { ENGLISH } from '../../domain/language/choose-language';
import { SITE } from '../../domain/site';
import { methodAndPath } from './route';

const SECURITY: Record<Contract['caller'], Record<string, string[]>[]> = {
  required: [{ idToken: [] }],
  operator: [{ idToken: [] }],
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
      requestBody: {
        required: true,
        ...(one.bodyBytes && { description: `At most ${one.bodyBytes} bytes.` }),
        content: { 'application/json': { schema: one.body } },
      },
    }),
    ...(one.upload && {
      requestBody: {
        required: true,
        description: `The file itself, of at most ${one.upload.bytes} bytes.`,
        content: Object.fromEntries(one.upload.contentTypes.map((type) => [type, {}])),
      },
    }),
    responses: {
      ...Object.fromEntries(successes),
      '4XX': refusal('Refused, and nothing changed.'),
      503: refusal('Busy. Send the same request again after the seconds in Retry-After.'),
    },
  };
}

/** Some fields are described by the phrase that their refusal quotes. */
function inEnglish(_: string, value: unknown): unknown {
  if (typeof value !== 'string' || !isIssueMessage(value)) return value;
  const text = ENGLISH.say(readIssue(value));
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** The description of the API, from the schemas that it validates with. */
export async function openApiDocument(): Promise<{ openapi: string }> {
  const { createDocument } = await import('zod-openapi');
  const paths: ZodOpenApiPathsObject = {};
  for (const [operation, contract] of Object.entries(CONTRACTS)) {
    const [method, path] = methodAndPath(operation);
    (paths[path] ??= {})[method] = describe(path, contract);
  }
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
  return JSON.parse(JSON.stringify(document), inEnglish) as { openapi: string };
}
