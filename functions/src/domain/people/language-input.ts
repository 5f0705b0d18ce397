import * as z from 'zod';
import { NOT_AN_OBJECT, parsedText, trueOrFalse } from '../input/typed-input';
import { chooseLocale, offeredLanguage } from '../language/choose-locale';
import { phrase, verbatim } from '../language/phrase';
import { SITE } from '../site';

const wanted = phrase('input.wanted.locale', { languages: SITE.languages.join(', ') });

/** The body of `POST /me/language`. */
export const languageInput = z.object(
  {
    locale: parsedText(verbatim('locale'), wanted, (text) =>
      offeredLanguage(text) ? chooseLocale([text]) : null,
    ).describe('A language of the site, with a region if wanted: `de`, `es-MX`, `en-GB`.'),
    unlessSet: trueOrFalse(verbatim('unlessSet'))
      .default(false)
      .describe('Keep the stored locale, if there is one.'),
  },
  NOT_AN_OBJECT,
);
