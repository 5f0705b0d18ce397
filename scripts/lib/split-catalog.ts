// Most of the catalog is for the dashboard, forms and mail, and no first view should wait for that.
import { normalizePath, type Plugin } from 'vite';
import { en } from '../../functions/src/locales/en/index';
import { inRoot } from './folders';

const CATALOG = normalizePath(inRoot('functions/src/locales/en/index.ts'));
const SOURCES = ['web/src/', 'functions/src/domain/'].map((path) => normalizePath(inRoot(path)));
const PREFIX = '\0messages:';

const PARTS = new Map<string, string | object>(Object.entries(en));

/** A part that no module has named is logged, which fails any browser test that meets it. */
const EMPTY_CATALOG = `export const en = new Proxy(${JSON.stringify({ verbatim: en.verbatim })}, {
  get: (parts, name) => parts[name] ?? console.error('The messages of ' + name + ' are not loaded.'),
});`;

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

/** In browsers the catalog starts empty, and each module adds the parts that it names as it loads. */
export const splitCatalog: Plugin = {
  name: 'split the catalog',
  enforce: 'pre',
  resolveId: (id) => (id.startsWith(PREFIX) ? id : null),
  load(id) {
    if (id === CATALOG) return EMPTY_CATALOG;
    if (!id.startsWith(PREFIX)) return null;
    const part = id.slice(PREFIX.length);
    return `import { en } from ${JSON.stringify(CATALOG)}; en.${part} = ${JSON.stringify(PARTS.get(part))};`;
  },
  transform(code, id) {
    if (!SOURCES.some((folder) => id.startsWith(folder)) || !/\.tsx?$/.test(id)) return null;
    const imports = partsNamedIn(code).map((part) => `import ${JSON.stringify(PREFIX + part)};`);
    return imports.length > 0 ? [code, ...imports].join('\n') : null;
  },
};
