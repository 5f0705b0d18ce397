// firebase.json against the app, and against what production does and the emulator does not.
import { createRequire } from 'node:module';
import type { RouteObject } from 'react-router';
import { expect, test } from 'vitest';
import firebase from '../../firebase.json';
import functionsPackage from '../../functions/package.json';
import { embeddedClubId, embedPath } from '../../functions/src/domain/pages/embed';
import { findServerPage, SERVER_PAGE_NAMES } from '../../functions/src/domain/pages/server-pages';
import { seriesIdIn } from '../../functions/src/features/pages/series-address';
import { routes } from '../../web/src/app/routes';

interface Rule {
  source?: string;
  regex?: string;
}

// The Hosting emulator's own matcher.
const fromCli = createRequire(createRequire(import.meta.url).resolve('firebase-tools'));
const matches: (path: string, rule: Rule) => boolean = fromCli(
  'superstatic/lib/utils/patterns',
).configMatcher;

const { rewrites, headers } = firebase.hosting;
const rewriteOf = (path: string) => rewrites.find((rule) => matches(path, rule));
const valuesOf = (header: string, path: string) =>
  headers
    .filter((rule) => matches(path, rule))
    .flatMap((rule) => rule.headers.filter(({ key }) => key === header))
    .map(({ value }) => value);
const cachingOf = (path: string) => valuesOf('Cache-Control', path);

const pathsOf = ({ path, children = [] }: RouteObject): string[] => [
  ...(path && path !== '*' ? [path.replace(/:\w+/g, 'x')] : []),
  ...children.flatMap(pathsOf),
];
const APP_PATHS = routes.flatMap(pathsOf);

test('no pattern is negated, which production gets wrong', () => {
  const patterns = [...rewrites, ...headers].map((rule: Rule) => rule.source ?? rule.regex);
  expect(patterns.filter((pattern) => pattern?.includes('!'))).toEqual([]);
});

test('no expression looks around or refers back, which RE2 cannot', () => {
  const expressions = [...rewrites, ...headers].flatMap((rule: Rule) => rule.regex ?? []);
  expect(expressions.filter((one) => /\(\?<?[=!]|\\\d/.test(one))).toEqual([]);
});

const EMBED = embedPath('chess-4-all');

test("a club's embed comes from `page`, may be framed anywhere, and can run or post nothing", () => {
  expect(rewriteOf(EMBED)?.function?.functionId).toBe('page');
  expect([valuesOf('X-Frame-Options', EMBED), cachingOf(EMBED)]).toEqual([[], []]);
  expect(valuesOf('X-Content-Type-Options', EMBED)).toEqual(['nosniff']);
  const [policy, ...others] = valuesOf('Content-Security-Policy', EMBED);
  expect(others).toEqual([]);
  expect(policy).toMatch(/^default-src 'none';.*form-action 'none'/);
  // Even `frame-ancestors *` would refuse a local file, and the sandbox of a website builder.
  expect(policy).not.toMatch(/script-src|connect-src|frame-ancestors/);
});

// Hosting cannot take a header away, and RE2 has no "not", so one rule spells out every other path.
test('every other path has one policy, and cannot be framed', () => {
  const odd = ['', 'x', 'E', '/', '.', '_', '%2F', '%65', '\n', 'é', '/../'];
  const nearMisses = Array.from(EMBED).flatMap((_, index) => {
    const [before, after] = [EMBED.slice(0, index + 1), EMBED.slice(index + 1)];
    return odd.flatMap((text) => [
      before + text,
      before + text + after,
      before + text + after.slice(1),
    ]);
  });
  const files = ['/app.html', '/404.html', '/api/groups', '/.well-known/x', `/c${EMBED}`];
  const paths = [...APP_PATHS, ...files, ...nearMisses, EMBED.toUpperCase(), `${EMBED}/more`];

  for (const path of paths.filter((each) => embeddedClubId(each) === undefined)) {
    expect(valuesOf('X-Frame-Options', path), path).toEqual(['DENY']);
    expect(valuesOf('Content-Security-Policy', path), path).toEqual([
      expect.stringContaining("frame-ancestors 'none'"),
    ]);
  }
});

test('every route of the app is rendered, or gets the app and is never served stale', () => {
  for (const path of APP_PATHS.flatMap((each) => [each, each.replace(/\/?$/, '/')])) {
    const rewrite = rewriteOf(path);
    expect([rewrite?.function?.functionId ?? rewrite?.destination, cachingOf(path)], path).toEqual(
      rewrite?.function ? ['page', []] : ['/app.html', ['no-cache']],
    );
  }
});

test('the function `page` gets exactly the server-rendered pages and the address of a series', () => {
  const answered = APP_PATHS.filter((path) => rewriteOf(path)?.function);
  expect(
    answered.map((path) => (seriesIdIn(path) ? 'series' : findServerPage(path)?.page)).sort(),
  ).toEqual([...SERVER_PAGE_NAMES, 'series'].sort());
});

test('nothing else gets the app, so an unknown address is a real 404', () => {
  const listed = rewrites.find(({ destination }) => destination)?.regex?.match(/[\w-]+/g);
  const served = APP_PATHS.filter((path) => rewriteOf(path)?.destination);
  expect(new Set(listed)).toEqual(new Set(served.map((path) => path.split('/')[1])));
  for (const path of ['/nowhere', '/contacts', '/assets/gone.js', '/art/gone.webp']) {
    expect(rewriteOf(path), path).toBeUndefined();
  }
});

test("no header rule overrides a function's own Cache-Control", () => {
  for (const { source = '' } of rewrites.filter((rule) => rule.function)) {
    for (const rest of ['x', 'x/contact', 'x/assets/y.js', 'x/404.html']) {
      expect(cachingOf(source.replace('**', rest)), source).toEqual([]);
    }
  }
});

test('functions are released with the files that their pages name', () => {
  const unpinned = rewrites.filter((rule) => rule.function && !rule.function.pinTag);
  expect(unpinned).toEqual([]);
});

test('a rule applies to a missing file too, so none keeps an asset fresh for over an hour', () => {
  const [caching = ''] = cachingOf('/assets/gone.js');
  expect(Number(/max-age=(\d+)/.exec(caching)?.[1])).toBeLessThanOrEqual(3_600);
  expect(caching).not.toContain('immutable');
});

test('what is uploaded names the one version of Node.js that it is deployed on', () => {
  expect(`nodejs${functionsPackage.engines.node}`).toBe(firebase.functions.runtime);
});
