/** Time for a request to arrive. Auth renews a token with less than this left. */
const MARGIN_MS = 30_000;

interface StoredUser {
  stsTokenManager: { accessToken: string; expirationTime: number };
}

/**
 * The ID token of whoever is signed in, from where Firebase Auth keeps it, for code that cannot
 * wait for Auth. The format is not a documented one, so anything unexpected counts as no token.
 */
export function storedToken(): string | undefined {
  try {
    const key = Object.keys(localStorage).find((one) => one.startsWith('firebase:authUser:'));
    const { stsTokenManager } = JSON.parse(localStorage.getItem(key ?? '') ?? '') as StoredUser;
    const { accessToken, expirationTime } = stsTokenManager;
    return expirationTime > Date.now() + MARGIN_MS ? accessToken : undefined;
  } catch {
    return undefined;
  }
}
