import { IntlMessageFormat } from 'intl-messageformat';
import { createFormatter, type Formatter, type WrittenDates } from '../time/format-time';
import type { Catalog, Translate } from './messages';
import type { Phrase, PhraseValue } from './phrase';

/** All that is needed to write for one reader. */
export interface Language {
  /** The language with the reader's own forms, such as `de-AT` or `en-US-u-hc-h23`. */
  locale: string;
  t: Translate;
  /** The same as `t`, for a message that was chosen elsewhere. */
  say: (phrase: Phrase) => string;
  format: Formatter;
}

interface Messages {
  readonly [key: string]: string | Messages;
}

/** An id that a later release stored is shown as it is. */
function textOf(catalog: Messages, id: string): string {
  let found: string | Messages | undefined = catalog;
  for (const key of id.split('.')) found = typeof found === 'object' ? found[key] : undefined;
  return typeof found === 'string' ? found : id;
}

export function createLanguage(locale: string, catalog: Catalog, dates?: WrittenDates): Language {
  const parsed = new Map<string, IntlMessageFormat>();

  function write(id: string, values?: Record<string, string | number>): string {
    const text = textOf(catalog, id);
    if (!values) return text;
    // No tags, so that angle brackets are text like any other.
    const message = parsed.get(id) ?? new IntlMessageFormat(text, locale, {}, { ignoreTag: true });
    parsed.set(id, message);
    return message.format<string>(values) as string;
  }

  const t = write as Translate;
  const format = createFormatter(locale, t, dates);

  function spell(value: PhraseValue): string | number {
    if (typeof value !== 'object') return value;
    return 'id' in value ? say(value) : format.date(new Date(value.epochMs), value.timeZone);
  }

  function say({ id, values }: Phrase): string {
    const spelled = Object.entries(values ?? {}).map(([name, one]) => [name, spell(one)] as const);
    return write(id, values && Object.fromEntries(spelled));
  }

  return { locale, t, say, format };
}
