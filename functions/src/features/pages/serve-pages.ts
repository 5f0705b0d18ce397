import { gzipSync } from 'node:zlib';
import type { Request, Response } from 'express';
import type { Firestore } from 'firebase-admin/firestore';
import { logger } from 'firebase-functions/logger';
import { embeddedClubId, embedTheme, type RenderEmbed } from '../../domain/pages/embed';
import type { RenderPage } from '../../domain/pages/first-view';
import { findServerPage } from '../../domain/pages/server-pages';
import { MINUTE } from '../../domain/time/instant';
import { withDeadline } from '../../platform/firestore/deadline';
import { LANGUAGE_HEADERS, readerLanguage } from '../../platform/http/request-language';
import type { AnswerForm } from './answer-form';
import { readFirstView } from './first-views';
import { readEmbed } from './read-embed';
import { leadingPath, seriesIdIn } from './series-address';
import { sitemap } from './sitemap';

/** What the build of the web app leaves for this function. */
export interface BuiltSite {
  /** The app's HTML with no page in it. */
  shell: string;
  renderPage: RenderPage;
  renderEmbed: RenderEmbed;
}

interface Answer {
  status?: number;
  type?: string;
  body: string;
  location?: string;
  /** How long the CDN may keep it. A browser never does: its scripts may be gone after a deploy. */
  seconds?: number;
}

/** Listeners bring a page up to date once it is open. What is made private shows for no longer. */
const PAGE_SECONDS = 60;
const MISSING_SECONDS = 10;
const PATIENCE_MS = 8_000;

const inTime = <Value>(work: Promise<Value>) =>
  withDeadline(work, PATIENCE_MS, () => new Error('Firestore did not answer in time.'));

/** The handler of the function `page`. */
export function servePages(
  db: Firestore,
  siteUrl: string,
  { shell, renderPage, renderEmbed }: BuiltSite,
  /** Null on a site that sends no mail. Its code loads only when a form is posted. */
  answerForm: AnswerForm | null,
): (request: Request, response: Response) => Promise<void> {
  function takeForm(request: Request, { pathname }: URL) {
    const { page, params: { id = '' } = {} } = findServerPage(pathname) ?? {};
    const posted = request.method === 'POST' && (page === 'group' || page === 'club');
    return posted ? answerForm?.(request, { kind: page, id }) : undefined;
  }

  /** Without Firestore it says so itself: the app cannot run where other sites may frame it. */
  async function answerEmbed(
    request: Request,
    clubId: string,
    address: URL,
    now: Date,
  ): Promise<Answer> {
    const content = await inTime(readEmbed(db, clubId, now)).catch((error: unknown) => {
      logger.error("An embed's dates could not be read.", error);
      return 'failed' as const;
    });
    const theme = embedTheme(address.searchParams);
    const { locale } = readerLanguage(request, address.searchParams.get('lang') ?? undefined);
    const body = renderEmbed({ clubId, content, theme, now, locale });
    if (content === 'failed') return { status: 503, body };
    if (content === 'missing') return { status: 404, body, seconds: MISSING_SECONDS };
    return { body, seconds: PAGE_SECONDS };
  }

  async function answer(request: Request, address: URL): Promise<Answer> {
    // To the minute, as the page's own clock is.
    const now = new Date(Date.now() - (Date.now() % MINUTE));
    if (address.pathname === '/sitemap.xml') {
      return {
        type: 'xml',
        body: await inTime(sitemap(db, siteUrl, now)),
        seconds: PAGE_SECONDS,
      };
    }
    const clubId = embeddedClubId(address.pathname);
    if (clubId) return answerEmbed(request, clubId, address, now);
    const seriesId = seriesIdIn(address.pathname);
    if (seriesId) {
      const location = await inTime(leadingPath(db, seriesId, now));
      // Only the app knows whether they are a member.
      if (!location) return { body: shell, seconds: MISSING_SECONDS };
      return { status: 302, location, body: '', seconds: PAGE_SECONDS };
    }
    // First, so that the page shows the places that it holds.
    const { status, mailForm } = (await takeForm(request, address)) ?? {};
    const view = await inTime(readFirstView(db, address, now));
    if (!view) return { status: 404, body: shell, seconds: MISSING_SECONDS };
    const { locale } = readerLanguage(request);
    const body = await renderPage(address, {
      ...view,
      locale,
      mail: answerForm !== null,
      mailForm,
    });
    if (mailForm) return { status, body };
    return view.group === null || view.club === null
      ? { status: 404, body, seconds: MISSING_SECONDS }
      : { body, seconds: PAGE_SECONDS };
  }

  return async (request, response) => {
    // Never the request's own host, which anyone can set and the CDN would then keep.
    const address = new URL(siteUrl + request.url);
    const {
      status = 200,
      type = 'html',
      body,
      location,
      seconds,
    } = await answer(request, address).catch((error: unknown): Answer => {
      logger.error('A page could not be rendered, so the plain app was served.', error);
      return { status: address.pathname === '/sitemap.xml' ? 503 : 200, body: shell };
    });
    const caching = seconds ? `public, max-age=0, s-maxage=${seconds}` : 'private, no-store';
    response.status(status).type(type).set('Cache-Control', caching).vary('Accept-Encoding');
    if (type === 'html') response.vary(LANGUAGE_HEADERS);
    if (location) response.location(location);
    // A list of cards shrinks to a tenth, and is billed by the byte on its way to the CDN too.
    if (request.acceptsEncodings('gzip'))
      response.set('Content-Encoding', 'gzip').send(gzipSync(body));
    else response.send(body);
  };
}
