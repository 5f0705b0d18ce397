import { onAuthStateChanged, type Auth } from 'firebase/auth';
import { chooseLocale, switchedLanguage } from '@domain/language/choose-locale';
import { setMailLanguage } from './api/set-mail-language';
import { setSwitchCookie } from './switch-cookie';

const TOLD = 'mail-language';

async function tell(uid: string, locale: string, unlessSet: boolean): Promise<void> {
  const told = [uid, locale, unlessSet].join();
  if (localStorage.getItem(TOLD) === told) return;
  await setMailLanguage(locale, unlessSet);
  localStorage.setItem(TOLD, told);
}

/**
 * Has a member's mail follow this browser's language, once. A choice with the switch replaces what
 * is stored for them, and the browser's own setting only fills a gap.
 */
export function keepLanguage(auth: Auth, locale: string): void {
  const switched = switchedLanguage(document.cookie);
  // Safari drops a script's cookie after a week, unless it is set again.
  if (switched) setSwitchCookie(switched);
  else if (locale === chooseLocale([])) return;
  onAuthStateChanged(auth, (user) => {
    // If it fails, the next visit tries again.
    if (user) tell(user.uid, locale, !switched).catch(() => undefined);
  });
}
