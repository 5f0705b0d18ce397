import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';
import { ROOT } from './folders';
import { Problem } from './problem';

/** Chromium without its windows, which starts sooner and uses less processor time. */
const SHELL = 'chromium-headless-shell';
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', SHELL];

const succeeds = (command: string) =>
  spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit' }).status === 0;

function onPath(): string | undefined {
  return NAMES.flatMap((name) => which.sync(name, { nothrow: true }) ?? []).find(
    // Ubuntu's package of that name is only a note that points to a snap.
    (browser) => spawnSync(browser, ['--version']).status === 0,
  );
}

function fromSystemPackage(): string | undefined {
  if (process.getuid?.() !== 0 || !which.sync('apt-get', { nothrow: true })) return undefined;
  console.log('Installing Chromium…');
  const install = 'DEBIAN_FRONTEND=noninteractive apt-get install -y -qq';
  succeeds(`apt-get update -qq; ${install} ${SHELL} || ${install} chromium`);
  return onPath();
}

function fromPlaywright(): string | undefined {
  const path = chromium.executablePath();
  return existsSync(path) || succeeds('npx playwright install chromium') ? path : undefined;
}

/** The path of a Chromium, which is installed if there is none. */
export function findBrowser(): string {
  const browser =
    process.env.PASTIME_BROWSER ?? onPath() ?? fromSystemPackage() ?? fromPlaywright();
  if (browser) return browser;
  throw new Problem(
    'No browser could be found or fetched. Install Chromium, or set PASTIME_BROWSER.',
  );
}
