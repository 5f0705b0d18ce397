import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { http } from '@google-cloud/functions-framework';
import { getTestServer } from '@google-cloud/functions-framework/testing';
import { Firestore } from 'firebase-admin/firestore';
import { test as base } from 'vitest';
import { createApp } from '../../src/app/routes';
import { createServices } from '../../src/app/services';
import { sweepOnce } from '../../src/app/sweep';
import { readSettings } from '../../src/platform/settings';
import { signUp, type Account } from './accounts';
import { client, createGroup } from './client';
import { heldToContract } from './contract';
import { startSmtp } from './smtp';

/** Every site's clock starts here, so that no test expires with the calendar. */
export const START = '2027-03-01T12:00:00Z';
export const SITE_URL = 'https://pastime.example.org';

/** The API on production's own host, with an empty database, a mail server and a clock to move. */
export async function startSite() {
  const projectId = `demo-${randomUUID()}`;
  const db = new Firestore({ projectId });
  const smtp = await startSmtp();
  const env = {
    SITE_URL,
    SMTP_HOST: '127.0.0.1',
    SMTP_PORT: String(smtp.port),
    MAIL_FROM: 'pastime@example.org',
    OPERATOR_EMAIL: 'operator@example.org',
  };
  // It ticks when read, so that what happens one after the other is ordered in time too.
  let time = Date.parse(START);
  const now = () => new Date(time++);
  const services = createServices({
    db,
    settings: readSettings(env),
    now,
    realNow: now,
  });

  http(projectId, createApp(services));
  const server = getTestServer(projectId).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const call = await heldToContract(client(origin));
  // The first request marks the database with its format.
  await call('GET', '/features');
  const setClock = (iso: string | Date) => void (time = new Date(iso).getTime());

  return {
    ...services,
    projectId,
    env,
    origin,
    smtp,
    call,
    setClock,
    create: (owner: Account, changes?: object) => createGroup(call, owner, changes),
    book: (as: Account, groupId: string, extra = {}) =>
      call('POST', '/bookings', { as, body: { groupId, ...extra } }),
    cancel: (as: Account, groupId: string) =>
      call('DELETE', `/bookings/${groupId}_${as.uid}`, { as }),
    group: async (id: string, as?: Account) => (await call('GET', `/groups/${id}`, { as })).body,
    statusOf: async ({ uid }: Account, groupId: string) =>
      (await db.doc(`groups/${groupId}/bookings/${uid}`).get()).get('status'),
    /** Sweeps, at this time if one is given, until the jobs that jobs made have run too. */
    async sweep(at?: string | Date) {
      if (at) setClock(at);
      while ((await sweepOnce(services)).jobs > 0);
    },
    jobs: async () =>
      (await db.collection('jobs').get()).docs.map((job) => ({ id: job.id, ...job.data() })),
    /** Oldest first. */
    notices: async ({ uid }: Account) =>
      (await db.collection(`users/${uid}/notices`).orderBy('createdAt').get()).docs.map((notice) =>
        notice.data(),
      ),
    async news(account: Account) {
      return (await this.notices(account)).map(({ news }) => news.kind);
    },
    subjects: (account: Account) => smtp.mailsTo(account).map(({ mail }) => mail.subject),
    async stop() {
      server.closeAllConnections();
      server.close();
      await Promise.all([smtp.stop(), db.terminate()]);
    },
  };
}

export type Site = Awaited<ReturnType<typeof startSite>>;

const person =
  (name: string) =>
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  async ({}, use: (account: Account) => Promise<void>) =>
    use(await signUp(name));

/** A test with a site and people of its own. */
export const test = base.extend<{ site: Site } & Record<'owner' | 'ann' | 'bob' | 'cai', Account>>({
  site: async ({ onTestFinished }, use) => {
    const site = await startSite();
    onTestFinished(() => site.stop());
    await use(site);
  },
  owner: person('Olga Owner'),
  ann: person('Ann Member'),
  bob: person('Bob Member'),
  cai: person('Cai Member'),
});
