import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { Firestore } from 'firebase-admin/firestore';
import { expect, test } from 'vitest';
import { startPages } from '../support/pages';

test('when Firestore does not answer, the plain app is served and not cached', async () => {
  // Nothing listens on the port that this server has just given up.
  const gone = express().listen(0, '127.0.0.1');
  await once(gone, 'listening');
  const { port } = gone.address() as AddressInfo;
  await once(gone.close(), 'close');
  const emulator = process.env.FIRESTORE_EMULATOR_HOST;
  process.env.FIRESTORE_EMULATOR_HOST = `127.0.0.1:${port}`;
  const db = new Firestore({ projectId: 'demo-down' });
  process.env.FIRESTORE_EMULATOR_HOST = emulator;

  const response = await fetch(`${await startPages(db)}/all-group/abc`);

  expect([response.status, response.headers.get('Cache-Control')]).toEqual([
    200,
    'private, no-store',
  ]);
  expect(await response.text()).toMatch(/<script type="module".*<div id="root"><\/div>/s);
});
