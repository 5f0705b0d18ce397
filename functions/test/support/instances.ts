import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { build } from 'rolldown';
import { startChild, type Child } from '../../../scripts/lib/child';
import { inRoot, scratch } from '../../../scripts/lib/folders';
import { PACKAGES } from '../../../scripts/lib/packages';
import { client, type Call } from './client';

const FRAMEWORK = '@google-cloud/functions-framework';

export interface Instance extends Child {
  origin: string;
  call: Call;
}

function sparePort(): Promise<number> {
  return new Promise((resolve) => {
    const probe = createServer().listen(0, '127.0.0.1', () => {
      const { port } = probe.address() as AddressInfo;
      probe.close(() => resolve(port));
    });
  });
}

async function buildRivals(): Promise<string> {
  const file = scratch('rivals', `${process.pid}.mjs`);
  const input = inRoot('functions/test/support/rivals.ts');
  await build({
    input,
    platform: 'node',
    external: PACKAGES,
    output: { file, codeSplitting: false },
  });
  return file;
}

/** A process of production's own host, serving a built function or one of the rivals of `api`. */
export async function startInstance(
  target: 'api' | 'page' | 'transactionEach' | 'checkThenWrite' = 'api',
  folder = inRoot('functions'),
): Promise<Instance> {
  const source = target === 'api' || target === 'page' ? folder : await buildRivals();
  const port = await sparePort();
  const log = scratch('logs', 'instances', `${port}.log`);
  const host = join(createRequire(join(folder, 'package.json')).resolve(FRAMEWORK), '../main.js');
  const child = startChild(
    [host, `--target=${target}`, `--source=${source}`, `--port=${port}`],
    log,
  );

  const origin = `http://127.0.0.1:${port}`;
  const call = client(origin);
  const started = await child.until(() =>
    call('GET', '/groups/featured').then(Boolean, () => false),
  );
  if (!started) throw new Error(`An instance did not start:\n${readFileSync(log, 'utf8')}`);
  return { ...child, origin, call };
}

export function startInstances(count: number, target?: Parameters<typeof startInstance>[0]) {
  return Promise.all(Array.from({ length: count }, () => startInstance(target)));
}
