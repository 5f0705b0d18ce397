// `npm start` itself, started, killed and started again.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { signUp } from '../functions/test/support/accounts';
import { client, createGroup } from '../functions/test/support/client';
import packed from '../package.json';
import { findBrowser } from './lib/browser';
import { firestorePid } from './lib/emulator-api';
import { inRoot, ROOT } from './lib/folders';
import { address, isFree, mustBeFree, ports, type Ports } from './lib/ports';

const call = client(address(ports().hosting));
const EVERY_PORT = Object.keys(ports()) as (keyof Ports)[];

const eventually = <Value>(check: () => Value, timeout = 240_000) =>
  vi.waitFor(check, { timeout, interval: 200 });

function newFolder(): string {
  const parent = mkdtempSync(join(tmpdir(), 'pastime-start-'));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  return join(parent, 'data');
}

/** A copy of what the package holds, with an operator's files, and their settings as Notepad saves them. */
function ownSite(): string {
  const root = dirname(newFolder());
  const listed = ['package.json', ...packed.files.filter((path) => !path.includes('*'))];
  for (const path of [...listed, 'firestore.rules', 'firestore.indexes.json']) {
    cpSync(inRoot(path), join(root, path), { recursive: true });
  }
  symlinkSync(inRoot('node_modules'), join(root, 'node_modules'), 'junction');
  cpSync(inRoot('web/e2e/own-site/functions'), join(root, 'functions'), { recursive: true });
  const settings = join(root, 'functions/site.json');
  writeFileSync(settings, `\ufeff${readFileSync(settings, 'utf8').replace(/\r?\n/g, '\r\n')}`);
  return root;
}

async function checkInBrowser(): Promise<number> {
  const args = [
    inRoot('node_modules/@playwright/test/cli.js'),
    'test',
    '-c',
    'web/own-site.config.ts',
  ];
  const env = { ...process.env, PASTIME_BROWSER: findBrowser() };
  const [code] = await once(
    spawn(process.execPath, args, { cwd: ROOT, env, stdio: 'inherit' }),
    'close',
  );
  return code;
}

function start(folder: string, settings = {}, root = ROOT) {
  const run = spawn(process.execPath, [join(root, 'scripts/run.js'), 'start'], {
    // Vitest's NODE_ENV would make a development build.
    env: { ...process.env, NODE_ENV: undefined, PASTIME_DATA_DIR: folder, ...settings },
  });
  let output = '';
  for (const stream of [run.stdout, run.stderr]) stream.on('data', (text) => (output += text));
  const ended = once(run, 'close').then(([code]) => ({ code, output }));
  onTestFinished(async () => {
    run.kill();
    await ended;
  });
  const says = async (text: string) => {
    await eventually(() => expect(output.includes(text) || run.exitCode !== null).toBe(true));
    expect(output).toContain(text);
  };
  return { ended, says, kill: (signal: NodeJS.Signals) => run.kill(signal) };
}

async function running(folder: string, root = ROOT) {
  const run = start(folder, {}, root);
  await run.says('Pastime is running');
  return run;
}

const portsAreGivenUp = () =>
  eventually(async () => {
    for (const name of EVERY_PORT) expect(await isFree(ports()[name]), name).toBe(true);
  }, 60_000);

const savedDocuments = (folder: string) =>
  readFileSync(
    join(folder, 'emulators/firestore_export/all_namespaces/all_kinds/output-0'),
    'latin1',
  );

test('a killed run keeps its data and sign-ins, and a second run is kept apart', async () => {
  const folder = newFolder();
  const first = await running(folder);
  const owner = await signUp();
  const before = await createGroup(call, owner);

  const onSamePorts = await start(newFolder()).ended;
  const [, advised] = /is taken.*PASTIME_PORT_OFFSET=(\d+)/.exec(onSamePorts.output) ?? [];
  vi.stubEnv('PASTIME_PORT_OFFSET', advised);
  await mustBeFree(EVERY_PORT).finally(() => vi.unstubAllEnvs());
  await start(folder, { PASTIME_PORT_OFFSET: advised }).says(`is using the data in ${folder}`);

  await eventually(() => expect(savedDocuments(folder).includes(before)).toBe(true), 60_000);
  first.kill('SIGKILL');
  await portsAreGivenUp();

  const second = await running(folder);
  expect((await call('GET', `/groups/${before}`)).status).toBe(200);
  // With the token from before the kill.
  const after = await createGroup(call, owner);
  second.kill('SIGINT');
  expect(await second.ended).toMatchObject({ code: 0, output: expect.stringContaining('Saved.') });
  expect(savedDocuments(folder).includes(after)).toBe(true);
  await portsAreGivenUp();
});

// One run for all of these, since a start takes longer than any of them.
test("an earlier release's data opens on an operator's own site, and a failed save and a dead Firestore are said", async () => {
  const folder = newFolder();
  // It kept nothing there but the CLI's export on exit, which is what this folder is too.
  cpSync(inRoot('emulator-data'), join(folder, 'emulators'), { recursive: true });
  const run = await running(folder, ownSite());
  expect((await call('GET', '/groups/sunday-park-sketchers')).status).toBe(200);
  expect(await checkInBrowser(), 'the exit code of the checks in a browser').toBe(0);

  // A file in the folder's place stops even root from writing there.
  renameSync(folder, `${folder}.away`);
  writeFileSync(folder, '');
  await run.says('The data could not be saved');
  rmSync(folder);
  renameSync(`${folder}.away`, folder);

  process.kill((await firestorePid()) ?? NaN, 'SIGKILL');
  expect(await run.ended).toMatchObject({
    code: 1,
    output: expect.stringMatching(/The Firestore emulator stopped.*is as it was at/s),
  });
  expect(savedDocuments(folder).includes('sunday-park-sketchers')).toBe(true);
  await portsAreGivenUp();
});
