import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findBrowser } from './lib/browser';
import { build } from './lib/build';
import { interrupted, stopChildren } from './lib/child';
import { startEmulators } from './lib/emulators';
import { installEngines } from './lib/engines';
import { inRoot, ROOT } from './lib/folders';
import { startInbox } from './lib/inbox';
import { useLocalServices } from './lib/local-environment';
import { leaveUsualPorts } from './lib/ports';
import { Problem } from './lib/problem';

const USUAL = ['unit', 'rules', 'api', 'races', 'browser', 'local'];
const SUITES = [...USUAL, 'engines'];
const ON_EMULATORS = ['rules', 'api', 'races'];
const UNBUILT = ['unit', 'rules', 'local'];

// `npm test` runs the usual ones; a suite's name picks it, and what follows goes to its runner.
const [named, ...runnerArgs] = process.argv.slice(2);
if (named !== undefined && !SUITES.includes(named)) {
  throw new Problem(`There is no suite "${named}". The suites are ${SUITES.join(', ')}.`);
}
const wanted = named === undefined ? USUAL : [named];

async function run(program: string, args: string[]): Promise<void> {
  const runner = spawn(
    process.execPath,
    [inRoot('node_modules', program), ...args, ...runnerArgs],
    {
      cwd: ROOT,
      stdio: 'inherit',
    },
  );
  await once(runner, 'exit');
  if (runner.exitCode !== 0) throw new Problem('Tests failed.');
}

/** Without the Functions emulator: no trigger fires, so these tests decide when a job runs. */
async function runVitest(projects: string[]): Promise<void> {
  if (projects.some((project) => ON_EMULATORS.includes(project))) await startEmulators();
  await run('vitest/vitest.mjs', ['run', ...projects.map((project) => `--project=${project}`)]);
  await stopChildren();
}

async function runPlaywright(config: string): Promise<void> {
  process.env.PASTIME_BROWSER = findBrowser();
  await Promise.all([startEmulators({ withSite: true }), startInbox()]);
  await run('@playwright/test/cli.js', ['test', `--config=${config}`]);
  await stopChildren();
}

// The Firestore emulator's short life does not repay Java's optimising compiler or its default
// collector. Without them it takes half the processor time.
process.env.JAVA_TOOL_OPTIONS ??= '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmn512m';
leaveUsualPorts();
useLocalServices();
void interrupted().then(async () => {
  await stopChildren();
  process.exit(130);
});

try {
  if (wanted.includes('engines')) process.env.PASTIME_FIREFOX = installEngines();
  if (wanted.some((suite) => !UNBUILT.includes(suite))) await build();
  const projects = wanted.filter((suite) => suite === 'unit' || ON_EMULATORS.includes(suite));
  if (projects.length > 0) await runVitest(projects);
  if (wanted.includes('browser')) await runPlaywright('web');
  if (wanted.includes('engines')) await runPlaywright('web/engines.config.ts');
  // Alone, because `npm start` builds again and takes every port.
  if (wanted.includes('local')) await runVitest(['local']);
} finally {
  await stopChildren();
}
