// Most of a catalog is for the dashboard, forms and mail, and no first view should wait for that.
import { createHash } from 'node:crypto';
import { normalizePath, type Plugin } from 'vite';
import { CATALOGS } from '../../functions/src/domain/language/catalogs';
import type { LanguageCode } from '../../functions/src/locales/languages';
import { inRoot } from './folders';

const CATALOG = normalizePath(inRoot('functions/src/locales/en/index.ts'));
const ALL_CATALOGS = normalizePath(inRoot('functions/src/domain/language/catalogs.ts'));
const SOURCES = ['web/src/', 'functions/src/domain/'].map((path) => normalizePath(inRoot(path)));
const PREFIX = '\0messages:';

const partsOf = (code: LanguageCode) =>
  new Map<string, string | object>(Object.entries(CATALOGS[code]));

const PARTS = partsOf('en');

/** A part that no module has named is logged, which fails any browser test that meets it. */
const EMPTY_CATALOG = `export const en = new Proxy(${JSON.stringify({ verbatim: CATALOGS.en.verbatim })}, {
  get: (parts, name) => parts[name] ?? console.error('The messages of ' + name + ' are not loaded.'),
});`;

const IMPORT = `import { en } from ${JSON.stringify(CATALOG)};`;

const ONE_FOR_ALL = `${IMPORT} export const CATALOGS = new Proxy({}, { get: () => en });`;

/** The top-level parts of the catalog that this code names a message of, or the start of one. */
export function partsNamedIn(code: string): string[] {
  const named = [...code.matchAll(/(?:['"`]|\ben\.)(\w+)\.([\w-]+|\$\{)/g)].flatMap(
    ([, part = '', key]) => {
      const messages = PARTS.get(part);
      return typeof messages === 'object' && (key === '${' || `${key}` in messages) ? part : [];
    },
  );
  return [...new Set(named)];
}

/** With a hash of its text in every language, so that a corrected message renames its script. */
function blankFor(part: string): string {
  const texts = Object.values(CATALOGS).map((catalog) => Reflect.get(catalog, part) as unknown);
  return `__MESSAGES_${part}_${createHash('sha1').update(JSON.stringify(texts)).digest('hex')}__`;
}

/** A built script with one language's messages in its blanks. */
export function fillBlanks(script: string, code: LanguageCode): string {
  const parts = partsOf(code);
  return script.replace(/__MESSAGES_(\w+)_[\da-f]+__/g, (_, part: string) =>
    JSON.stringify(parts.get(part)),
  );
}

/**
 * In browsers there is one catalog. It starts empty, and each module adds the parts that it names
 * as it loads. The parts are left blank, for `fillBlanks`.
 */
export const splitCatalog: Plugin = {
  name: 'split the catalog',
  enforce: 'pre',
  resolveId: (id) => (id.startsWith(PREFIX) ? id : null),
  load(id) {
    if (id === CATALOG) return EMPTY_CATALOG;
    if (id === ALL_CATALOGS) return ONE_FOR_ALL;
    if (!id.startsWith(PREFIX)) return null;
    const part = id.slice(PREFIX.length);
    return `${IMPORT} en.${part} = ${blankFor(part)};`;
  },
  transform(code, id) {
    if (!SOURCES.some((folder) => id.startsWith(folder)) || !/\.tsx?$/.test(id)) return null;
    const imports = partsNamedIn(code).map((part) => `import ${JSON.stringify(PREFIX + part)};`);
    return imports.length > 0 ? [code, ...imports].join('\n') : null;
  },
};
