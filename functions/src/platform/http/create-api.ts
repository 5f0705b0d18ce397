import cors from 'cors';
import express, { type Express } from 'express';
import { accountRoutes } from '../../features/account/routes';
import { attendeeRoutes } from '../../features/attendees/routes';
import { bookingRoutes } from '../../features/bookings/routes';
import { calendarRoutes } from '../../features/calendar/routes';
import { contactRoutes } from '../../features/contact/routes';
import { busy, Refusal } from '../../domain/refusal';
import { groupListRoutes } from '../../features/groups/list-routes';
import { groupRoutes } from '../../features/groups/routes';
import { noticeRoutes } from '../../features/notices/routes';
import { loadOnce } from '../load-once';
import { seriesRoutes } from '../../features/series/routes';
import type { Services } from '../services';
import { withDeadline } from '../firestore/deadline';
import { checkFormat } from '../../features/migration/check-format';
import { userRoutes } from '../../features/profile/routes';
import { replyWithError } from './error-replies';
import { openApiRoute } from './openapi';
import { nextLink } from './paging';
import { mustFitBodyLimit } from './parse-request';

// Lists first, so that /groups/featured is not taken for a group's id.
const ROUTES = [
  ...groupListRoutes,
  ...groupRoutes,
  ...bookingRoutes,
  ...attendeeRoutes,
  ...seriesRoutes,
  ...calendarRoutes,
  ...noticeRoutes,
  ...userRoutes,
  ...accountRoutes,
  ...contactRoutes,
];

/** Short of Hosting's 60 seconds, so that a caller is told to try again. */
const PATIENCE_MS = 50_000;

export function createApp(services: Services): Express {
  const router = express.Router();
  // With a request, not on loading: a database out of reach is then a 503 like any other.
  const knownFormat = loadOnce(() => checkFormat(services.db));
  for (const { method, path, contentType, answer } of [...ROUTES, openApiRoute(ROUTES)]) {
    router[method](path.replace(/\{(\w+)\}/g, ':$1'), async (request, response) => {
      const answering = knownFormat().then(() => answer(request, services));
      const {
        status = 200,
        body,
        headers = {},
        next,
      } = await withDeadline(answering, PATIENCE_MS, busy);
      if (next) response.set('Link', nextLink(request, next));
      response.status(status).set(headers);
      if (contentType) response.type(contentType).send(body);
      else response.json(body);
    });
  }

  return express()
    .disable('x-powered-by')
    .disable('etag')
    .enable('trust proxy')
    .use(cors({ exposedHeaders: ['Link', 'Retry-After'] })) // no cookies, so any origin may call
    .use((request, response, next) => {
      // Without this the CDN would keep a 404 for ten minutes.
      response.set({ 'Cache-Control': 'private, no-store', 'X-Content-Type-Options': 'nosniff' });
      mustFitBodyLimit(request);
      next();
    })
    .use('/api', router) // through Hosting
    .use(router) // at the function's own address
    .use(() => {
      throw new Refusal('not-found', 'The API has no such route. See /api/openapi.json.');
    })
    .use(replyWithError);
}
