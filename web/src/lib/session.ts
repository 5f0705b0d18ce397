import { signOut, type Auth } from 'firebase/auth';

/** In localStorage, because signing out in one tab signs out the others. */
const LEFT = 'left-by-choice';
/** In localStorage, because a link in a mail opens a new tab each time. */
const USED_LINK = 'used-link';
/** In sessionStorage, so that it goes with its tab. */
const DRAFT = 'draft';

/** A browser may refuse storage, and nothing here is worth failing for. */
export function tryStorage<Value>(act: () => Value): Value | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/** Signs out by choice. Any other end of a session, by the API or by Firebase, is forced. */
export function leave(auth: Auth): Promise<void> {
  tryStorage(() => localStorage.setItem(LEFT, 'yes'));
  dropDraft();
  return signOut(auth);
}

/** Does something that may end the session, which then counts as leaving by choice. */
export async function whileLeaving<Result>(
  auth: Auth,
  act: () => Promise<Result>,
): Promise<Result> {
  tryStorage(() => localStorage.setItem(LEFT, 'yes'));
  return act().finally(() => {
    if (auth.currentUser) noteSignedIn();
  });
}

export function noteSignedIn(): void {
  tryStorage(() => localStorage.removeItem(LEFT));
}

export function wasForcedOut(): boolean {
  return tryStorage(() => localStorage.getItem(LEFT)) === null;
}

/** Remembers the code of the latest account mail that was applied, and so is of no more use. */
export function noteLinkUsed(code: string): void {
  tryStorage(() => localStorage.setItem(USED_LINK, code));
}

export function wasLinkUsed(code: string): boolean {
  return tryStorage(() => localStorage.getItem(USED_LINK)) === code;
}

/** Keeps what was typed in one form. The key says whose it is, and which form. */
export function keepDraft(key: string, typed: object): void {
  tryStorage(() => sessionStorage.setItem(DRAFT, JSON.stringify({ [key]: typed })));
}

export function keptDraft(key: string): object | undefined {
  return tryStorage(
    () => (JSON.parse(sessionStorage.getItem(DRAFT) ?? '{}') as Record<string, object>)[key],
  );
}

export function dropDraft(): void {
  tryStorage(() => sessionStorage.removeItem(DRAFT));
}
