import * as z from 'zod/mini';
import { verbatim } from '@domain/language/phrase';
import { Refusal, REFUSAL_STATUS, type RefusalCode } from '@domain/refusal';
import { Unreachable } from '@/lib/failure';
import { fetchPatiently } from './fetch-patiently';

const refusalBody = z.object({
  error: z.string(),
  code: z.custom<RefusalCode>((code) => typeof code === 'string' && code in REFUSAL_STATUS),
  fields: z.optional(z.record(z.string(), z.string())),
});

async function failureOf(response: Response): Promise<Error> {
  const { data } = refusalBody.safeParse(await response.json().catch(() => null));
  if (!data) return new Error(`The API answered ${response.status}.`);
  const faults = Object.entries(data.fields ?? {}).map(
    ([name, text]) => [name, verbatim(text)] as const,
  );
  return new Refusal(data.code, verbatim(data.error), data.fields && Object.fromEntries(faults));
}

/** The response, if there is one and it is a success. Throws for any other. */
export async function successful(answer: Promise<Response>): Promise<Response> {
  const response = await answer.catch((cause: unknown) => {
    throw new Unreachable('The server did not answer.', { cause });
  });
  if (!response.ok) throw await failureOf(response);
  return response;
}

/** A successful response, asked for again while the server is busy. Throws for any other. */
export function send(url: string, request?: RequestInit): Promise<Response> {
  return successful(fetchPatiently(url, request));
}
