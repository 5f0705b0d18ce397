import type { Request } from 'express';
import type { Client } from '../rate-limits/throttle';
import type { Services } from '../services';
import { isValidToken } from '../auth/tokens';
import { signedInUid } from '../auth/authenticate';

/** That of an IPv6 address. */
const LONGEST_ADDRESS = 45;

/** Whose rate limit a call counts against, when its route has no caller. */
export async function identifyClient(request: Request, { auth, db }: Services): Promise<Client> {
  const uid = await signedInUid(auth, request.get('Authorization'));
  if (uid) return { kind: 'member', id: uid };

  // Looked up even for an address past its limit, which real links may share with made-up ones.
  const { token } = request.params;
  if (typeof token === 'string' && (await isValidToken(db, token))) {
    return { kind: 'token', id: token };
  }

  // Hosting's CDN names its client in a header of its own.
  const address = request.get('Fastly-Client-IP') ?? request.ip ?? '';
  return { kind: 'visitor', id: address.slice(0, LONGEST_ADDRESS) };
}
