import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { expect } from 'vitest';
import type { Call } from './client';

const escaped = (key: string) => encodeURIComponent(key.replaceAll('/', '~1'));

/** Every site publishes the same document, and compiling it takes longer than most tests. */
let published: Awaited<ReturnType<typeof compile>> | undefined;

async function compile(call: Call) {
  const { body: document } = await call('GET', '/openapi.json');
  return { document, ajv: addFormats(new Ajv2020({ strict: false })).addSchema(document, 'api') };
}

/** The client, with every reply checked against the OpenAPI document that the server publishes. */
export async function heldToContract(call: Call): Promise<Call> {
  const { document, ajv } = (published ??= await compile(call));
  const templates = Object.keys(document.paths);
  const fits = (path: string) => (template: string) =>
    new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}$`).test(path.replace(/\?.*/s, ''));

  return async (method, path, options) => {
    const answer = await call(method, path, options);
    const verb = method.toLowerCase();
    const template = templates.filter(fits(path)).find((one) => document.paths[one][verb]);
    const said = `${method} ${path} answered ${answer.status} ${answer.text.slice(0, 300)}`;
    expect(answer.headers.get('Cache-Control'), said).not.toBeNull();

    let pointer = 'api#/components/schemas/Refusal';
    if (template) {
      const { responses } = document.paths[template][verb];
      const status = answer.status in responses ? answer.status : `${String(answer.status)[0]}XX`;
      const type = answer.headers.get('Content-Type')?.split(';')[0] ?? '';
      expect(responses[status]?.content[type], `${said}, which is not documented`).toBeDefined();
      pointer = `api#/paths/${escaped(template)}/${verb}/responses/${status}/content/${escaped(type)}/schema`;
    }
    const validate = ajv.getSchema(pointer);
    const valid = validate?.(answer.body ?? answer.text);
    expect(valid, `${said}: ${ajv.errorsText(validate?.errors)}`).toBe(true);
    return answer;
  };
}
