import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, type Rolldown } from 'vite';
import { SERVER_PAGE_NAMES, type ServerPage } from '../../functions/src/domain/pages/server-pages';
import type { LanguageCode } from '../../functions/src/locales/languages';
import { FIRESTORE, pageSource, START_UP } from './chunks';
import { inRoot } from './folders';
import type { LoadPlugin } from './inline-settings';
import {
  inLanguage,
  SCRIPT_NAMES,
  withNoScriptNote,
  withTemplates,
  writeCopies,
} from './language-copies';
import { splitCatalog } from './split-catalog';

export const WEB_CONFIG = inRoot('web/vite.config.ts');

const built = (file: string) => inRoot('web/dist', file);
const read = (file: string) => readFileSync(built(file), 'utf8');

type Output = Rolldown.RolldownOutput['output'];

/** The scripts that these modules need, in order, without those that `html` names already. */
function scriptsFor(sources: string[], output: Output, html: string): string[] {
  const chunks = output.filter((file) => file.type === 'chunk');
  const needed = sources.flatMap((id) => {
    const own = chunks.filter((one) => one.facadeModuleId === id || one.moduleIds.includes(id));
    if (own.length === 0) throw new Error(`The build has no script for ${id}.`);
    const files = new Set(own.map(({ fileName }) => fileName));
    for (const file of files) {
      for (const next of chunks.find(({ fileName }) => fileName === file)?.imports ?? [])
        files.add(next);
    }
    return [...files];
  });
  return [...new Set(needed)].filter((file) => !html.includes(file));
}

const preloadTag = (file: string) =>
  `<link rel="modulepreload" fetchpriority="low" crossorigin href="/${file}">`;

/** Tags that fetch what the app needs to start, and then the page's own code, in that order. */
function preloads(output: Output, html: string, page?: ServerPage): string {
  const { first, last } = START_UP;
  const sources = [...first, ...(page ? [pageSource(page)] : []), last];
  const scripts = scriptsFor(sources, output, html).map(preloadTag);
  const config = '<link rel="preload" as="fetch" crossorigin href="/__/firebase/init.json">';
  return config + scripts.join('');
}

const FONT_FACE = /@font-face\{[^}]*\}/g;

/** Nothing may hold up the first paint, so styles go inline. `font` is the part that loads the headings' font. */
function tuned(index: string, output: Output): { html: string; font: string } {
  const file = output.find(({ fileName }) => /-latin-700-.*woff2$/.test(fileName))?.fileName;
  if (!file) throw new Error("The build has no Latin subset of the headings' font to preload.");
  const inline = index.replace(
    /<link rel="stylesheet"[^>]* href="\/([^"]+)">/g,
    (_, sheet: string) => `<style>${read(sheet)}</style>`,
  );
  const faces = `<style>${inline.match(FONT_FACE)?.join('') ?? ''}</style>`;
  const font = `${faces}<link rel="preload" as="font" type="font/woff2" crossorigin href="/${file}">`;
  // In the head, Chromium would hold back the first paint for it.
  return { html: inline.replace(FONT_FACE, '').replace('<body>', `$&${font}`), font };
}

/** A file, because the host of Cloud Functions answers this one path with 404 itself. */
function robots(siteUrl: string): string {
  const mailed = ['/unsubscribe/', '/still-coming/', '/finish/', '/stop-links/', '/cancel/'];
  const closed = ['/api/', '/admin', '/dashboard', '/update-group/', ...mailed];
  // Google Calendar reads this file before it fetches a feed, and some chats before a picture.
  const open = ['/api/calendars/', '/api/*/calendar.ics', '/api/pictures/*.jpg'];
  const rules = [
    ...open.map((path) => `Allow: ${path}\n`),
    ...closed.map((path) => `Disallow: ${path}\n`),
  ].join('');
  return `User-agent: *\n${rules}\nSitemap: ${siteUrl}/sitemap.xml\n`;
}

/** Builds the web app for browsers, and then for the function `page`, which needs to know the first. */
export async function buildSite(
  siteUrl: string,
  settings: LoadPlugin,
  languages: LanguageCode[],
): Promise<void> {
  const shared = { configFile: WEB_CONFIG, logLevel: 'warn' } as const;
  const { output } = (await build({
    ...shared,
    plugins: [settings, splitCatalog],
    build: {
      rolldownOptions: { output: { entryFileNames: SCRIPT_NAMES, chunkFileNames: SCRIPT_NAMES } },
    },
  })) as Rolldown.RolldownOutput;
  writeCopies(output, languages);

  const { html, font } = tuned(read('index.html'), output);
  const plain = html.replace('</head>', () => `${preloads(output, html)}</head>`);
  const shell = withTemplates(plain, languages);
  const [firestorePreload = ''] = scriptsFor([FIRESTORE], output, html).map(preloadTag);
  const tagsIn = (code: LanguageCode) => ({
    html: inLanguage(html, code).replace('<html lang="en"', `<html lang="${code}"`),
    preloads: Object.fromEntries(
      SERVER_PAGE_NAMES.map((page) => [page, inLanguage(preloads(output, html, page), code)]),
    ),
    firestorePreload: inLanguage(firestorePreload, code),
  });
  // Under another name, because Hosting would serve an index.html in place of the rendered Home.
  writeFileSync(built('app.html'), withNoScriptNote(shell, languages));
  // Hosting answers every unknown address with this, and the app then shows its own 404.
  writeFileSync(built('404.html'), shell);
  writeFileSync(built('robots.txt'), robots(siteUrl));
  rmSync(built('index.html'));

  await build({
    ...shared,
    plugins: [settings],
    publicDir: false,
    define: {
      __BROWSER_BUILD__: {
        shell,
        font,
        tags: Object.fromEntries(languages.map((code) => [code, tagsIn(code)])),
      },
      'process.env.NODE_ENV': '"production"',
    },
    // Bundled whole, so that functions/package.json needs none of the web app's packages.
    ssr: { noExternal: true },
    build: {
      ssr: 'src/app/server/render-page.tsx',
      outDir: inRoot('functions/lib/site'),
      emptyOutDir: true,
      minify: true,
      rolldownOptions: {
        shimMissingExports: true,
        onLog: (level, log, print) => {
          if (log.code !== 'SHIMMED_EXPORT') print(level, log);
        },
      },
    },
  });
}
