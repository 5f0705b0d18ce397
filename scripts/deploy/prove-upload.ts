// Shows that functions/ installs, loads and serves alone, as a deploy uploads it.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import firebase from '../../firebase.json' with { type: 'json' };
import { signUp } from '../../functions/test/support/accounts';
import { createGroup } from '../../functions/test/support/client';
import { startInstance } from '../../functions/test/support/instances';
import { build } from '../lib/build';
import { stopChildren } from '../lib/child';
import { startEmulators } from '../lib/emulators';
import { inRoot } from '../lib/folders';
import { useLocalServices } from '../lib/local-environment';
import { leaveUsualPorts } from '../lib/ports';

leaveUsualPorts();
useLocalServices();
await build();

const upload = mkdtempSync(join(tmpdir(), 'pastime-upload-'));
try {
  const filter = (path: string) => !firebase.functions.ignore.includes(basename(path));
  cpSync(inRoot('functions'), upload, { recursive: true, filter });
  execSync('npm install --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error', {
    cwd: upload,
    stdio: 'inherit',
  });

  await startEmulators();
  const [api, page] = [await startInstance('api', upload), await startInstance('page', upload)];
  const id = await createGroup(api.call, await signUp(), { groupName: 'Uploaded' });
  assert.match(await (await fetch(`${page.origin}/all-group/${id}`)).text(), /<h1[^>]*>Uploaded</);
  // These load their packages on first use.
  assert.equal((await api.call('GET', `/groups/${id}/calendar.ics`)).status, 200);
  assert.equal((await api.call('GET', '/openapi.json')).status, 200);
  const picture = { as: await signUp(), raw: readFileSync(inRoot('web/public/art/logo.webp')) };
  const headers = { 'Content-Type': 'image/webp' };
  assert.equal((await api.call('POST', '/pictures', { ...picture, headers })).status, 201);
  const sweep =
    "const { sweep } = await import('./lib/index.js'); await sweep.run({}); await import('nodemailer');";
  execSync(`node --input-type=module --eval "${sweep}"`, { cwd: upload, stdio: 'inherit' });
  console.log('functions/ installs, loads and serves alone.');
} finally {
  await stopChildren();
  rmSync(upload, { recursive: true, force: true });
}
