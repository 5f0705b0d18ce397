import { LANGUAGE_COOKIE, type LanguageCode } from '@domain/language/choose-locale';

const A_YEAR_S = 365 * 24 * 60 * 60;

/** A cookie, because the server must know the choice to send the first view in it. */
export function setSwitchCookie(code: LanguageCode): void {
  document.cookie = `${LANGUAGE_COOKIE}=${code}; Path=/; Max-Age=${A_YEAR_S}; SameSite=Lax`;
}

/** Marks in this tab's storage a press of the switch that the member's mail has yet to follow. */
export const JUST_SWITCHED = 'language-switched';
