import type { Account } from './accounts';

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
  body: ReturnType<typeof JSON.parse>;
}

export interface CallOptions {
  as?: Account | undefined;
  body?: unknown;
  /** Sent as it is, in place of `body`. */
  raw?: BodyInit;
  headers?: Record<string, string>;
}

export type Call = (method: string, path: string, options?: CallOptions) => Promise<Answer>;

/** Calls the API at `origin` as any HTTP client would. */
export function client(origin: string): Call {
  return async (method, path, { as, body, raw, headers } = {}) => {
    const payload = raw ?? (body === undefined ? undefined : JSON.stringify(body));
    const response = await fetch(`${origin}/api${path}`, {
      method,
      body: payload,
      redirect: 'manual',
      headers: {
        ...(payload !== undefined && { 'Content-Type': 'application/json' }),
        ...(as && { Authorization: `Bearer ${as.token}` }),
        ...headers,
      },
    });
    // Through a Buffer, which unlike text() keeps a byte order mark.
    const text = Buffer.from(await response.arrayBuffer()).toString();
    const isJson = response.headers.get('Content-Type')?.includes('json');
    const { status } = response;
    return { status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
  };
}

/** The fields of a valid group, far enough ahead for any clock. */
export function groupFields(changes: object = {}): Record<string, unknown> {
  return {
    groupName: 'Sunday Park Sketchers',
    category: 'Drawing & Painting',
    description: 'We draw whatever holds still.',
    meetingType: 'location',
    location: 'The bandstand',
    maxMembers: 10,
    startDate: '2999-06-02',
    time: '10:30',
    ...changes,
  };
}

export async function createGroup(call: Call, owner: Account, changes = {}): Promise<string> {
  const { status, body, text } = await call('POST', '/groups', {
    as: owner,
    body: groupFields(changes),
  });
  if (status !== 201) throw new Error(`The group was refused: ${text}`);
  return body.insertedId;
}

/** How often each status, with its refusal code, was answered. */
export function tally(answers: Pick<Answer, 'status' | 'body'>[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { status, body } of answers) {
    const outcome = [status, body?.code].filter(Boolean).join(' ');
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}
