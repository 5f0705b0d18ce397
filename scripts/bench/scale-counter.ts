import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { http } from '@google-cloud/functions-framework';
import { getTestServer } from '@google-cloud/functions-framework/testing';
import { createApp } from '../../functions/src/app/routes';
import { readFirstView } from '../../functions/src/features/pages/first-views';
import type { Services } from '../../functions/src/platform/services';
import { client, type Call, type CallOptions } from '../../functions/test/support/client';
import { meter, type Usage } from './count-server';

export interface Row extends Usage {
  what: string;
  shown: number;
  /** The most reads allowed: twice what is shown plus 10, unless it states a bound of its own. */
  bound: number;
  /** For a search, whose reads depend on how its matches lie among the rest. */
  onlyBounded?: boolean;
}

export const usualBound = (shown: number): number => 2 * shown + 10;

/** Each of `count`, `api` and `html` does something, and adds what that used to `rows`. */
export interface Counter {
  rows: Row[];
  call: Call;
  /** `work` resolves to how many items it shows. */
  count: (what: string, work: () => Promise<number>, bound?: number) => Promise<void>;
  api: (what: string, options?: CallOptions & { path?: string; bound?: number }) => Promise<void>;
  html: (what: string, path?: string) => Promise<void>;
}

/** Serves the API from this process, where its use of Firestore can be counted. */
export async function startCounter(services: Services): Promise<Counter> {
  const measure = meter(services.db);
  http('api', createApp(services));
  const server = getTestServer('api').listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  const call = client(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const rows: Row[] = [];

  const count: Counter['count'] = async (what, work, bound) => {
    let shown = 0;
    const usage = await measure(async () => (shown = await work()));
    rows.push({ what, shown, ...usage, bound: bound ?? usualBound(shown) });
  };
  const api: Counter['api'] = (what, options = {}) => {
    const [method = '', path = ''] = what.split(' ');
    const send = async () => {
      const { status, text, ...answer } = await call(method, options.path ?? path, options);
      if (status >= 300) throw new Error(`${what} was refused: ${text}`);
      return Array.isArray(answer.body) ? answer.body.length : 1;
    };
    return count(what, send, options.bound);
  };
  const html: Counter['html'] = (what, path = what) =>
    count(`HTML of ${what}`, async () => {
      const view = await readFirstView(services.db, new URL(path, 'http://localhost'), new Date());
      return (view?.list?.groups ?? view?.discover?.dates?.items)?.length ?? 1;
    });
  return { rows, call, count, api, html };
}
