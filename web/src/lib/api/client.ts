import type { Auth } from 'firebase/auth';
import type { Operation, ReplyOf, RequestOf } from '@contracts/operations';
import type { RefusalCode } from '@domain/refusal';
import { errorCode } from '@/lib/failure';
import { send, successful } from './send';

const SESSION_ENDED: string[] = ['sign-in-required', 'account-disabled'] satisfies RefusalCode[];

export type BodyOf<Op extends Operation> = RequestOf<Op>['body'];

interface Options {
  /**
   * By default a call is made as whoever is signed in, and one whom the API no longer accepts is
   * signed out. With `optional` it goes ahead without a token that cannot be had, and with `none`
   * it sends no token.
   */
  token?: 'optional' | 'none';
}

/** The request may be left out if all of its parts may. */
type Rest<Op extends Operation> =
  object extends RequestOf<Op>
    ? [request?: RequestOf<Op> & Options]
    : [request: RequestOf<Op> & Options];

interface AnyRequest extends Options {
  params?: Record<string, string>;
  query?: Record<string, string | number | undefined>;
  headers?: Record<string, string>;
  body?: unknown;
}

interface ApiResponse<Reply> extends Response {
  json: () => Promise<Reply>;
}

let auth: Auth | undefined;

export function setAuthForApi(connected: Auth): void {
  auth = connected;
}

/** The token of whoever is signed in. */
export async function memberToken(): Promise<string | undefined> {
  return auth?.currentUser?.getIdToken();
}

async function tokenFor({ token }: Options): Promise<string | undefined> {
  if (token === 'none') return undefined;
  if (token !== 'optional') return memberToken();
  await auth?.authStateReady();
  return auth?.currentUser?.getIdToken().catch(() => undefined);
}

async function signOutIfEnded(error: unknown): Promise<never> {
  if (SESSION_ENDED.includes(errorCode(error) ?? '')) await auth?.signOut();
  throw error;
}

export function urlOf(path: string, { params = {}, query = {} }: AnyRequest): string {
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(params[name] ?? ''),
  );
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) search.set(name, String(value));
  }
  return `/api${filled}${String(search) && `?${String(search)}`}`;
}

/** The address of a route, for a link that downloads it. */
export function apiUrl<Op extends Operation & `GET ${string}`>(
  operation: Op,
  ...rest: Rest<Op>
): string {
  return urlOf(operation.slice('GET '.length), (rest[0] ?? {}) as AnyRequest);
}

/** The whole response to a call, for a file or a header. */
export async function apiResponse<Op extends Operation>(
  operation: Op,
  ...rest: Rest<Op>
): Promise<ApiResponse<ReplyOf<Op>>> {
  const [method, path = ''] = operation.split(' ');
  const request = (rest[0] ?? {}) as AnyRequest;
  const token = await tokenFor(request);
  const response = send(urlOf(path, request), {
    method,
    body: JSON.stringify(request.body),
    headers: {
      ...(request.body !== undefined && { 'Content-Type': 'application/json' }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...request.headers,
    },
  });
  return request.token ? response : response.catch(signOutIfEnded);
}

/** The reply to a call that was made as the member before the app was there, as `api` gives it. */
export async function apiReply<Op extends Operation>(
  answer: Promise<Response>,
): Promise<ReplyOf<Op>> {
  const response: ApiResponse<ReplyOf<Op>> = await successful(answer).catch(signOutIfEnded);
  return response.json();
}

/** Calls a route of the API. Its contract gives the types of the request and of the reply. */
export async function api<Op extends Operation>(
  operation: Op,
  ...rest: Rest<Op>
): Promise<ReplyOf<Op>> {
  return (await apiResponse(operation, ...rest)).json();
}
