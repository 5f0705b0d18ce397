import * as z from 'zod/mini';
import { verbatim } from '@domain/language/phrase';
import { Refusal, REFUSAL_STATUS, type RefusalCode } from '@domain/refusal';
import { Unreachable } from '@/lib/failure';

const TIMEOUT_MS = 30_000;
const RETRIES = 3;
const LONGEST_PAUSE_S = 5;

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

function pauseAskedFor(response: Response): Promise<void> {
  const seconds = Math.min(Number(response.headers.get('Retry-After')) || 1, LONGEST_PAUSE_S);
  // Spread out, so that a crowd that was turned away together does not come back together.
  const milliseconds = seconds * 1000 * (1 + Math.random() / 2);
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** A successful response, asked for again while the server is busy. Throws for any other. */
export async function send(url: string, request: RequestInit = {}): Promise<Response> {
  for (let retries = 0; ; retries += 1) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, { ...request, signal }).catch((cause: unknown) => {
      throw new Unreachable(`No answer from ${url}`, { cause });
    });
    if (response.ok) return response;
    if (response.status !== 503 || retries === RETRIES) throw await failureOf(response);
    await pauseAskedFor(response);
  }
}
