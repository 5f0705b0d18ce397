import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express from 'express';
import type { Firestore } from 'firebase-admin/firestore';
import { onTestFinished } from 'vitest';
import type { AnswerForm } from '../../src/features/pages/answer-form';
import { servePages } from '../../src/features/pages/serve-pages';
import { SITE_URL } from './site';

/** The function `page` with the built site, until the test ends. Resolves to its origin. */
export async function startPages(db: Firestore, forms: AnswerForm | null = null): Promise<string> {
  const built = await import('../../lib/site/render-page.js');
  const server = express()
    .use(express.urlencoded()) // as the host of Cloud Functions does
    .use(servePages(db, SITE_URL, built, forms))
    .listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
