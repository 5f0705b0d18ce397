import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import createEmotionServer, { type EmotionServer } from '@emotion/server/create-instance';
import { renderToStaticMarkup } from 'react-dom/server';
import { prerender } from 'react-dom/static';
import { createStaticHandler, createStaticRouter, StaticRouterProvider } from 'react-router';
import { chooseLanguage, codeOf, pageLanguage } from '@domain/language/choose-language';
import type { LanguageCode } from '@domain/language/choose-locale';
import type { RenderEmbed } from '@domain/pages/embed';
import { FIRST_VIEW_ID, type FirstView, type RenderPage } from '@domain/pages/first-view';
import type { ServerPage } from '@domain/pages/server-pages';
import { App } from '@/app/app';
import { routes } from '@/app/routes';
import { canBookEarly } from '@/features/bookings/booking-state';
import { EmbedPage } from './embed-page';
import { FirstViewScript, HeadTags } from './head-tags';

declare const __BROWSER_BUILD__: {
  shell: string;
  font: string;
  tags: Record<
    LanguageCode,
    { html: string; preloads: Record<ServerPage, string>; firestorePreload: string }
  >;
};

const built = __BROWSER_BUILD__;

/** The app's HTML with no page in it. */
export const shell: string = built.shell;

const handler = createStaticHandler(routes);

/** React writes the title and picture preloads ahead of a fragment, for the caller to place. */
const HOISTED = /^(?:<link [^>]*>|<title>[^<]*<\/title>)*/;

/** Safari knows these only with its prefix, the second until version 18. */
const NEEDS_PREFIX = /(?<=[{;])(?:user-select|backdrop-filter):[^;}]+/g;

/**
 * In the browser Emotion moves its tags, and moving one that has rules restyles the whole page. So
 * its tags only list what is there, and the rules stand in one that it leaves alone.
 */
function styleTags(emotion: EmotionServer, markup: string): string {
  const { html, styles } = emotion.extractCriticalToChunks(markup);
  const lists = { html, styles: styles.map((style) => ({ ...style, css: '' })) };
  const rules = styles
    .map(({ css }) => css)
    .join('')
    .replace(NEEDS_PREFIX, '-webkit-$&;$&');
  return `<style>${rules}</style>${emotion.constructStyleTagsFromChunks(lists)}`;
}

const held = (id: string, tags: string) => `<template id="${id}">${tags}</template>`;

/**
 * A group's page is painted in one go, so that its form is there from the first paint. Scripts that
 * arrive meanwhile would hold that up, so main.ts takes their tags out of the template afterwards.
 * One long download keeps the line busy until then. A photo gets a head start on that and on the font.
 */
function loadingTags({ page, group, locale }: FirstView): string {
  const { firestorePreload, preloads } = built.tags[codeOf(locale)];
  if (!group) return preloads[page];
  const inOneGo = `<link rel="expect" href="#${FIRST_VIEW_ID}" blocking="render">`;
  return group.imageUrl
    ? inOneGo +
        held('after-html', firestorePreload) +
        held('after-paint', built.font + preloads[page])
    : inOneGo + firestorePreload + held('after-paint', preloads[page]);
}

/** The entry of the server's bundle: the app's own routes, as someone not yet known sees them. */
export const renderPage: RenderPage = async (address, view) => {
  const context = await handler.query(new Request(address));
  if (context instanceof Response) throw new Error('A rendered page must not redirect.');
  const router = createStaticRouter(handler.dataRoutes, context);
  const dates = {};
  const language = pageLanguage(view.locale, dates);
  // Without Emotion's vendor prefixes, which are a seventh of the styles. `styleTags` adds those still needed.
  const cache = createCache({ key: 'css', stylisPlugins: [] });
  const emotion = createEmotionServer(cache);

  const { prelude } = await prerender(
    <CacheProvider value={cache}>
      <App firstView={view} language={language}>
        <StaticRouterProvider router={router} context={context} hydrate={false} />
      </App>
    </CacheProvider>,
    // Otherwise a large part is moved into place by an inline script, which the CSP forbids.
    { progressiveChunkSize: Infinity },
  );
  const markup = await new Response(prelude).text();
  const hoisted = HOISTED.exec(markup)?.[0] ?? '';

  const head = [
    hoisted,
    renderToStaticMarkup(<HeadTags address={address} view={view} language={language} />),
    loadingTags(view),
    styleTags(emotion, markup),
  ];
  const body = `<div id="root">${markup.slice(hoisted.length)}</div>`;
  const data = renderToStaticMarkup(<FirstViewScript view={{ ...view, dates }} />);
  // On <html>, which the first script can read before the rest has arrived.
  const { group, now } = view;
  const bookable = group && canBookEarly(group, now) ? ` data-bookable="${group.id}"` : '';
  const { html: blank } = built.tags[codeOf(view.locale)];
  const html = group?.imageUrl ? blank.replace(built.font, '') : blank;
  // Functions, because in a replacement string a "$&" that someone typed would be a pattern.
  return html
    .replace('<div id="root"></div>', () => body + data)
    .replace(/<html [^>]*/, (tag) => tag + bookable)
    .replace('</head>', () => `${head.join('')}</head>`);
};

export const renderEmbed: RenderEmbed = (view) => {
  const page = <EmbedPage view={view} language={chooseLanguage([view.locale])} />;
  return `<!doctype html>${renderToStaticMarkup(page).replace('<body>', () => `<body>${built.font}`)}`;
};
