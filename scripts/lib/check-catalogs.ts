import { IntlMessageFormat } from 'intl-messageformat';
import { CATALOGS } from '../../functions/src/domain/language/catalogs';
import type { LanguageCode } from '../../functions/src/locales/languages';
import { Problem } from './problem';

type Ast = ReturnType<IntlMessageFormat['getAst']>;

export function messagesOf(node: object, prefix = ''): [id: string, text: string][] {
  return Object.entries(node).flatMap(([key, value]: [string, string | object]) =>
    typeof value === 'string' ? [[prefix + key, value]] : messagesOf(value, `${prefix}${key}.`),
  );
}

function namesIn(ast: Ast): string[] {
  return ast.flatMap((element) => {
    // A plural's # has no value, and plain text is of type 0.
    if (!('value' in element) || !element.type) return [];
    const branches = 'options' in element ? Object.values(element.options) : [];
    return [element.value, ...branches.flatMap(({ value }) => namesIn(value))];
  });
}

/** The values that a message is filled with, or null if it is not well formed. */
function valuesOf(text: string): string | null {
  try {
    const names = namesIn(new IntlMessageFormat(text, 'en', {}, { ignoreTag: true }).getAst());
    return [...new Set(names)]
      .sort()
      .map((name) => `{${name}}`)
      .join(' ');
  } catch {
    return null;
  }
}

/** Where a catalog does not say what the English one says. */
export function catalogFaults(catalog: object, english: object): string[] {
  const [own, wanted] = [new Map(messagesOf(catalog)), new Map(messagesOf(english))];
  return [...new Set([...wanted.keys(), ...own.keys()])].flatMap((id) => {
    const [text, original] = [own.get(id), wanted.get(id)];
    if (original === undefined) return `${id} is not among the English messages.`;
    if (text === undefined || (original && !text.trim())) return `${id} is missing.`;
    const [has, needs] = [valuesOf(text), valuesOf(original)];
    if (has === null) return `${id} has a brace or a plural that is not well formed.`;
    return has === needs ? [] : `${id} has ${has || 'no values'}, and English ${needs || 'none'}.`;
  });
}

export function checkCatalogs(codes: LanguageCode[]): void {
  const faults = [...new Set(['en', ...codes] as const)].flatMap((code) =>
    catalogFaults(CATALOGS[code], CATALOGS.en).map(
      (one) => `functions/src/locales/${code}: ${one}`,
    ),
  );
  if (faults.length === 0) return;
  const advice = 'Mend these, or offer fewer "languages" in functions/site.json.';
  throw new Problem([...faults, advice].join('\n'));
}
