import { onAuthStateChanged, type Auth } from 'firebase/auth';
import { chooseLocale, switchedLanguage } from '@domain/language/choose-locale';
import { setMailLanguage } from './api/set-mail-language';
import { JUST_SWITCHED, setSwitchCookie } from './switch-cookie';

/** Holds the member for whom this browser has told its language. */
const TOLD = 'mail-language';

async function tell(uid: string, locale: string, signedInNow: boolean): Promise<void> {
  const switched = sessionStorage.getItem(JUST_SWITCHED) !== null;
  // A session from before there were languages has nothing to tell unless it differs from the usual.
  const worthTelling = signedInNow || locale !== chooseLocale([]);
  if (!switched && (!worthTelling || localStorage.getItem(TOLD) === uid)) return;
  await setMailLanguage(locale, !switched);
  sessionStorage.removeItem(JUST_SWITCHED);
  localStorage.setItem(TOLD, uid);
}

/**
 * Has a member's mail follow the page's language. A press of the switch replaces what is stored for
 * them. Anything else only fills a gap, so that a shared browser changes nobody's mail.
 */
export function keepLanguage(auth: Auth, locale: string): void {
  const switched = switchedLanguage(document.cookie);
  // Safari drops a script's cookie after a week, unless it is set again.
  if (switched) setSwitchCookie(switched);
  let wasVisitor = false;
  onAuthStateChanged(auth, (user) => {
    // If it fails, the next page that is loaded tries again.
    if (user) tell(user.uid, locale, wasVisitor).catch(() => undefined);
    else wasVisitor = true;
  });
}
