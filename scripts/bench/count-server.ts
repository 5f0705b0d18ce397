import type { Readable } from 'node:stream';
import type { Firestore } from 'firebase-admin/firestore';

export interface Usage {
  reads: number;
  writes: number;
}

/** The two private methods through which the SDK makes every call. */
interface Wire {
  request: (
    method: string,
    request: { writes?: unknown[] },
    ...rest: unknown[]
  ) => Promise<unknown>;
  requestStream: (method: string, ...rest: unknown[]) => Promise<Readable>;
}

interface Message {
  found?: unknown;
  missing?: unknown;
  document?: unknown;
  result?: { aggregateFields?: Record<string, { integerValue: string }> } | string;
}

/** As Firestore bills: each document, found or not, and one read for each 1,000 that are counted. */
function billed({ found, missing, document, result }: Message): number {
  const [count] = typeof result === 'object' ? Object.values(result.aggregateFields ?? {}) : [];
  return count
    ? Math.ceil(Number(count.integerValue) / 1_000)
    : Number(Boolean(found || missing || document));
}

/** Taps this client's calls. The result runs something and returns what that used. */
export function meter(db: Firestore): (work: () => Promise<unknown>) => Promise<Usage> {
  const wire = db as unknown as Wire;
  const [request, requestStream] = [wire.request.bind(db), wire.requestStream.bind(db)];
  let streams: { reads: number }[] = [];
  let writes = 0;

  wire.request = (method, body, ...rest) => {
    if (method === 'commit') writes += body.writes?.length ?? 0;
    return request(method, body, ...rest);
  };
  wire.requestStream = async (method, ...rest) => {
    const stream = await requestStream(method, ...rest);
    const tally = { reads: 0 };
    streams.push(tally);
    // The SDK hands the stream over paused, so listening does not set it flowing.
    return stream.on('data', (message: Message) => (tally.reads += billed(message)));
  };

  return async (work) => {
    [streams, writes] = [[], 0];
    await work();
    // A query that finds nothing costs one read.
    return { reads: streams.reduce((sum, { reads }) => sum + Math.max(1, reads), 0), writes };
  };
}
