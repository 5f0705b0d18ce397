import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, type Manifest } from 'vite';
import { closure } from '../../web/src/app/server/closure';
import { inRoot } from './folders';

export const WEB_CONFIG = inRoot('web/vite.config.ts');

const built = (file: string) => inRoot('web/dist', file);
const read = (file: string) => readFileSync(built(file), 'utf8');

/** Nothing may hold up the first paint: styles go inline, and scripts yield to pictures and type. */
function tuned(html: string, manifest: Manifest): string {
  const font = Object.values(manifest).find(({ file }) => /-latin-700-.*woff2$/.test(file))?.file;
  if (!font) throw new Error("The build has no Latin subset of the headings' font to preload.");
  const preloads = [
    `<link rel="preload" as="font" type="font/woff2" crossorigin href="/${font}">`,
    '<link rel="preload" as="fetch" crossorigin href="/__/firebase/init.json">',
  ];
  // In the order that they are needed: Firestore has round trips ahead of it, and the app has none.
  const app = ['listen', 'theme', 'app']
    .flatMap((name) => closure(manifest, name))
    .filter(({ file }) => !html.includes(file));
  const appTags = [...new Set(app)].map(
    ({ file }) => `<link rel="modulepreload" crossorigin href="/${file}">`,
  );
  return html
    .replace('</head>', () => `${appTags.join('')}</head>`)
    .replace(
      /<link rel="stylesheet"[^>]* href="\/([^"]+)">/g,
      (_, file: string) => `<style>${read(file)}</style>`,
    )
    .replace(/<script type="module"|<link rel="modulepreload"/g, '$& fetchpriority="low"')
    .replace('<script type="module"', `${preloads.join('')}$&`);
}

/** A file, because the host of Cloud Functions answers this one path with 404 itself. */
function robots(siteUrl: string): string {
  const closed = ['/api/', '/dashboard', '/update-group/', '/unsubscribe/', '/still-coming/'];
  // Google Calendar reads this file before it fetches a feed.
  const calendars = ['/api/calendars/', '/api/*/calendar.ics'];
  const rules = [
    ...calendars.map((path) => `Allow: ${path}\n`),
    ...closed.map((path) => `Disallow: ${path}\n`),
  ].join('');
  return `User-agent: *\n${rules}\nSitemap: ${siteUrl}/sitemap.xml\n`;
}

/** Builds the web app for browsers, and then for the function `page`, which needs to know the first. */
export async function buildSite(siteUrl: string): Promise<void> {
  const shared = { configFile: WEB_CONFIG, logLevel: 'warn' } as const;
  await build({ ...shared, build: { manifest: 'manifest.json' } });

  const manifest = JSON.parse(read('manifest.json')) as Manifest;
  const html = tuned(read('index.html'), manifest);
  // Under another name, because Hosting would serve an index.html in place of the rendered Home.
  writeFileSync(built('app.html'), html);
  // Hosting answers every unknown address with this, and the app then shows its own 404.
  writeFileSync(built('404.html'), html);
  writeFileSync(built('robots.txt'), robots(siteUrl));
  for (const file of ['index.html', 'manifest.json']) rmSync(built(file));

  await build({
    ...shared,
    publicDir: false,
    define: {
      __BROWSER_BUILD__: { html, manifest },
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
