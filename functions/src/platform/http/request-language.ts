import type { Request } from 'express';
import { chooseLanguage, ENGLISH } from '../../domain/language/choose-language';
import { offeredLanguage, switchedLanguage } from '../../domain/language/choose-locale';
import type { Language } from '../../domain/language/language';

/** What `readerLanguage` depends on, for a cache to keep replies apart by. */
export const LANGUAGE_HEADERS = 'Accept-Language, Cookie';

const preferred = (request: Request) => request.acceptsLanguages().filter((one) => one !== '*');

/** The language of a browser's reader. `lang` is one that the address asks for. */
export function readerLanguage(request: Request, lang?: string): Language {
  const chosen = offeredLanguage(lang) ?? switchedLanguage(request.get('Cookie'));
  return chooseLanguage(preferred(request), chosen);
}

/** A program that names no language gets English, whatever the site's first is. */
export function apiLanguage(request: Request): Language {
  const asks = preferred(request).length > 0 || switchedLanguage(request.get('Cookie'));
  return asks ? readerLanguage(request) : ENGLISH;
}
