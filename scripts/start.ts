import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { build, watchFunctions } from './lib/build';
import { WEB_CONFIG } from './lib/build-site';
import { interrupted, stopChildren } from './lib/child';
import { checkEmulatorsCanStart, emulatorLog, startEmulators } from './lib/emulators';
import { dataFolder, inRoot } from './lib/folders';
import { startInbox } from './lib/inbox';
import { useLocalServices } from './lib/local-environment';
import { address, mustBeFree, ports } from './lib/ports';
import { Problem } from './lib/problem';
import { SAMPLE_PASSWORD, SIGN_INS } from './sample/people';

const SWEEP_EVERY_MS = 60_000;

const { dev } = parseArgs({ options: { dev: { type: 'boolean', default: false } } }).values;
const siteUrl = address(dev ? ports().vite : ports().hosting);
// A folder of its own, because an export replaces everything in its target.
const saved = join(dataFolder(), 'emulators');
const firstRun = !existsSync(join(saved, 'firebase-export-metadata.json'));

useLocalServices(siteUrl);
await checkEmulatorsCanStart(true);
await mustBeFree(dev ? ['smtp', 'inbox', 'vite'] : ['smtp', 'inbox']);

console.log('Building…');
await build();

console.log('Starting the emulators…');
const stopRequested = interrupted();
mkdirSync(dataFolder(), { recursive: true });
const [emulators] = await Promise.all([
  startEmulators({
    withSite: true,
    importFrom: firstRun ? inRoot('emulator-data') : saved,
    exportTo: saved,
  }),
  startInbox(join(dataFolder(), 'inbox')),
]);

// Imported late: the Admin SDK and the site's settings are best loaded once all is known to be well.
const { createServices } = await import('../functions/src/services');
const { sweepOnce } = await import('../functions/src/jobs/sweep');
const { writeSampleGroups } = await import('./sample/write-groups');
const { adoptSampleAccounts } = await import('./sample/write-accounts');
const services = createServices();
if (firstRun) await Promise.all([adoptSampleAccounts(services), writeSampleGroups(services)]);

// The emulator ignores scheduled functions.
const sweeping = setInterval(() => void sweepOnce(services).catch(console.error), SWEEP_EVERY_MS);
if (dev) {
  watchFunctions();
  await (await createServer({ configFile: WEB_CONFIG })).listen();
}

console.log(`
Pastime is running at ${siteUrl}

  Sample sign-ins, all with the password ${SAMPLE_PASSWORD}
${SIGN_INS.map(({ email, about }) => `    ${email.padEnd(24)}${about}`).join('\n')}

  Mail   ${address(ports().inbox)}
  Data   ${dataFolder()}
  Log    ${emulatorLog()}

Press Ctrl-C to stop. Your data is kept for the next run.`);

const crashed = await Promise.race([stopRequested, emulators.ended.then(() => true)]);
if (crashed) throw new Problem(`The emulators stopped by themselves. See ${emulatorLog()}.`);
console.log('\nSaving the data and stopping…');
clearInterval(sweeping);
await stopChildren();
process.exit(0);
