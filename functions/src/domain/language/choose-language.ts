import { en } from '../../locales/en/index';
import { createLanguage, type Language } from './language';

/** The first is for a reader who asks for none of them. */
export type Languages = readonly [Language, ...Language[]];

/** For what no reader has asked for: stored text, the OpenAPI document, logs and admin commands. */
export const ENGLISH: Language = createLanguage('en-US', en);

export const LANGUAGES: Languages = [ENGLISH];

const withoutRegion = (locale: string) => locale.split('-')[0]?.toLowerCase();

/** The first of the locales that a reader prefers which the site has a language for. */
export function chooseLanguage(preferred: readonly string[], languages = LANGUAGES): Language {
  const offered = preferred.flatMap((wanted) =>
    languages.filter(({ locale }) => withoutRegion(locale) === withoutRegion(wanted)),
  );
  return offered[0] ?? languages[0];
}
