import { SITE } from '../site';
import type { WrittenDates } from '../time/format-time';
import { CATALOGS } from './catalogs';
import { chooseLocale, offeredLanguage, type LanguageCode } from './choose-locale';
import { createLanguage, type Language } from './language';

/** For what no reader has asked for: stored text, the OpenAPI document, logs and admin commands. */
export const ENGLISH: Language = createLanguage('en-US', CATALOGS.en);

export function codeOf(locale: string): LanguageCode {
  return offeredLanguage(locale) ?? SITE.languages[0];
}

/** For one page, whose server and browser must write its dates alike. */
export function pageLanguage(locale: string, dates: WrittenDates): Language {
  return createLanguage(locale, CATALOGS[codeOf(locale)], dates);
}

/** It stays small, because `chooseLocale` gives only locales that the runtime knows. */
const made = new Map<string, Language>();

/** The site's language for a reader who prefers these locales. With none, it is the site's first. */
export function chooseLanguage(preferred: readonly string[] = [], chosen?: LanguageCode): Language {
  const locale = chooseLocale(preferred, chosen);
  const language = made.get(locale) ?? createLanguage(locale, CATALOGS[codeOf(locale)]);
  made.set(locale, language);
  return language;
}
