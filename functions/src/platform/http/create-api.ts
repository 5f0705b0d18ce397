import cors from 'cors';
import express, { type Express, type Request } from 'express';
import type { Contract } from '../../contracts/contract';
import { CONTRACTS, type Operation } from '../../contracts/operations';
import { phrase } from '../../domain/language/phrase';
import { busy, Refusal } from '../../domain/refusal';
import { withDeadline } from '../firestore/deadline';
import type { Services } from '../services';
import { answerRequest } from './answer-request';
import { replyWithError } from './error-replies';
import { mustFitBodyLimit } from './parse-request';
import { methodAndPath, type Routes } from './route';

/** Short of Hosting's 60 seconds, so that a caller is told to try again. */
const PATIENCE_MS = 50_000;

/** The Link header's value. Relative, because behind Hosting the function's host is not the site's. */
function nextLink(request: Request, cursor: string): string {
  const { search } = new URL(request.originalUrl, 'http://localhost');
  const query = new URLSearchParams(search);
  query.set('after', cursor);
  return `<${request.baseUrl}${request.path}?${query.toString()}>; rel="next"`;
}

/** The Express app of the function `api`. Every answer waits for `ready`. */
export function createApi(routes: Routes, services: Services, ready: () => Promise<void>): Express {
  const router = express.Router();
  for (const operation of Object.keys(CONTRACTS) as Operation[]) {
    const [method, path] = methodAndPath(operation);
    const contract: Contract = CONTRACTS[operation];
    const { contentType } = contract;
    router[method](path.replace(/\{(\w+)\}/g, ':$1'), async (request, response) => {
      mustFitBodyLimit(request, contract);
      const answering = ready().then(() => answerRequest(request, operation, routes, services));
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
    .use(cors({ exposedHeaders: ['Link', 'Retry-After'] })) // no cookie signs anyone in, so any origin may call
    .use((_, response, next) => {
      // Without this the CDN would keep a 404 for ten minutes.
      response.set({ 'Cache-Control': 'private, no-store', 'X-Content-Type-Options': 'nosniff' });
      next();
    })
    .use('/api', router) // through Hosting
    .use(router) // at the function's own address
    .use(() => {
      throw new Refusal('not-found', phrase('refusals.noRoute'));
    })
    .use(replyWithError);
}
