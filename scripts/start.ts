import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { startAutosave } from './lib/autosave';
import { build, watchFunctions } from './lib/build';
import { WEB_CONFIG } from './lib/build-site';
import { interrupted, stopChildren } from './lib/child';
import { checkEmulatorsCanStart, emulatorLog, startEmulators } from './lib/emulators';
import { dataFolder, inRoot, scratch } from './lib/folders';
import { startInbox } from './lib/inbox';
import { inlineSettings } from './lib/inline-settings';
import { useLocalServices } from './lib/local-environment';
import { lockFolder } from './lib/lock-folder';
import { address, mustBeFree, ports } from './lib/ports';
import { Problem } from './lib/problem';
import { findSave } from './lib/saved-data';
import { SAMPLE_PASSWORD, SIGN_INS } from './sample/people';

const SWEEP_EVERY_MS = 60_000;
const INBOX = 'The local inbox';

const { dev } = parseArgs({ options: { dev: { type: 'boolean', default: false } } }).values;
const siteUrl = address(dev ? ports().vite : ports().hosting);

useLocalServices(siteUrl);
await lockFolder(dataFolder());
const saved = await findSave(dataFolder());
await checkEmulatorsCanStart(true);
await mustBeFree(dev ? ['smtp', 'inbox', 'vite'] : ['smtp', 'inbox']);

console.log('Building…');
await build();

console.log('Starting the emulators…');
const stopRequested = interrupted();
const [emulators, inbox] = await Promise.all([
  startEmulators({ withSite: true, importFrom: saved ?? inRoot('emulator-data') }),
  startInbox(join(dataFolder(), 'inbox')),
]);

// Imported late: the Admin SDK and the site's settings are best loaded once all is known to be well.
const { createServices } = await import('../functions/src/app/services');
const { sweepOnce } = await import('../functions/src/app/sweep');
const { writeSampleGroups } = await import('./sample/write-groups');
const { adoptSampleAccounts } = await import('./sample/write-accounts');
const services = createServices();
if (!saved) await Promise.all([adoptSampleAccounts(services), writeSampleGroups(services)]);
// For what fell due while it was stopped.
await sweepOnce(services);

const autosave = startAutosave(dataFolder());
if (!saved) await autosave.save();

// The emulator ignores scheduled functions.
const sweeping = setInterval(() => void sweepOnce(services).catch(console.error), SWEEP_EVERY_MS);
if (dev) {
  const settings = await inlineSettings();
  watchFunctions(settings);
  await (await createServer({ configFile: WEB_CONFIG, plugins: [settings] })).listen();
}

console.log(`
Pastime is running at ${siteUrl}

  Sample sign-ins, all with the password ${SAMPLE_PASSWORD}
${SIGN_INS.map(({ email, about }) => `    ${email.padEnd(24)}${about}`).join('\n')}

  Mail   ${address(ports().inbox)}
  Data   ${dataFolder()}
  Log    ${emulatorLog()}

Press Ctrl-C to stop. Your data is saved as you go, and kept for the next run.`);

const dead = await Promise.race([stopRequested, emulators.down, inbox.ended.then(() => INBOX)]);
clearInterval(sweeping);
if (dead) console.error(`\n${dead} stopped unexpectedly. The logs are in ${scratch('logs')}.`);
await autosave.stop();

const canSave = !dead || dead === INBOX;
if (canSave) console.log('\nSaving the data and stopping…');
const allSaved = canSave && (await autosave.save());
await stopChildren();
if (allSaved) console.log('Saved.');
else throw new Problem(`${autosave.describeLastSave()} Any later change is lost.`);
process.exit(dead ? 1 : 0);
