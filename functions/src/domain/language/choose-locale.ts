import { LANGUAGE_NAMES, type LanguageCode } from '../../locales/languages';
import { SITE } from '../site';

export { LANGUAGE_NAMES, type LanguageCode };

/** The one cookie that Firebase Hosting passes to a function, and keeps pages apart by. */
export const LANGUAGE_COOKIE = '__session';

/** The language of a locale such as `de-AT`, if the site offers it. */
export function offeredLanguage(
  locale: string | undefined,
  offered = SITE.languages,
): LanguageCode | undefined {
  return offered.find((code) => code === locale?.split('-')[0]?.toLowerCase());
}

/** What the reader has set the language switch to, if they have used it. */
export function switchedLanguage(cookies = ''): LanguageCode | undefined {
  return offeredLanguage(new RegExp(`(?:^|; *)${LANGUAGE_COOKIE}=(\\w+)`).exec(cookies)?.[1]);
}

/** Null for what is no locale, such as the `*` that programs send, or one that the runtime lacks. */
function readForms(locale: string) {
  try {
    if (Intl.DateTimeFormat.supportedLocalesOf(locale).length === 0) return null;
    const format = new Intl.DateTimeFormat(locale, {
      month: 'numeric',
      day: 'numeric',
      hour: 'numeric',
    });
    const parts = format.formatToParts(0).map(({ type }) => type);
    const { locale: known, hour12 } = format.resolvedOptions();
    const { language, region } = new Intl.Locale(known);
    return { language, region, hour12, dayFirst: parts.indexOf('day') < parts.indexOf('month') };
  } catch {
    return null;
  }
}

/** Every request asks, and each formatter holds some 20 KB that the garbage collector does not see. */
const formsRead = new Map<string, ReturnType<typeof readForms>>();
/** A request may name any locale. */
const MOST_LOCALES = 200;

function formsOf(locale = '') {
  if (!formsRead.has(locale)) {
    if (formsRead.size >= MOST_LOCALES) formsRead.clear();
    formsRead.set(locale, readForms(locale));
  }
  return formsRead.get(locale);
}

/**
 * The locale to write in, for a reader who prefers these locales in this order. Its language is the
 * chosen one, else the first on offer. Its forms are those of their first locale: English, which
 * people everywhere fall back on, takes on any clock and order of day and month.
 */
export function chooseLocale(
  preferred: readonly string[],
  chosen?: LanguageCode,
  offered = SITE.languages,
): string {
  const wanted = preferred.map((locale) => offeredLanguage(locale, offered));
  const language = chosen ?? wanted.find(Boolean) ?? offered[0];
  const own = formsOf(preferred[0]);
  const region = own?.language === language ? own.region : undefined;
  if (language !== 'en') return region ? `${language}-${region}` : language;
  if (!own) return 'en-US';
  const english = `en-${region ?? (own.dayFirst ? 'GB' : 'US')}`;
  if (formsOf(english)?.hour12 === own.hour12) return english;
  return `${english}-u-hc-${own.hour12 ? 'h12' : 'h23'}`;
}
