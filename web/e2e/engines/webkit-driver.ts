import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { address, HOST } from '../../../scripts/lib/ports';
import { guardProcessGroup } from '../../../scripts/lib/process-guard';
import { SITE } from '../support/backend';
import { readScreen } from './read-screen';
import { BROWSER_ENVIRONMENT } from './tab';

export interface WebKit {
  driver: WebDriver;
  /** Of the whole screen, because the driver now and then never answers a request for one. */
  screenshot: () => Promise<Buffer>;
  stop: () => Promise<void>;
}

/** It takes about a second. The driver would wait for ever for a browser that has crashed. */
const START_MS = 15_000;

const CAPABILITIES = {
  browserName: 'MiniBrowser',
  // A request for any other host goes to the site instead, and so never leaves the machine.
  proxy: {
    proxyType: 'manual',
    httpProxy: new URL(SITE).host,
    sslProxy: new URL(SITE).host,
    noProxy: [HOST],
  },
};

/** WebKit has no headless mode, and does not paint a window that another one covers. */
const ownScreen = (folder: string) => [
  '--auto-servernum',
  `--server-args=-screen 0 1460x1000x24 -fbdir ${folder}`,
];

/** WebKit's driver holds one session, so each browser has a driver of its own. */
async function launch(): Promise<WebKit> {
  const port = await findFreePort(HOST);
  const command = ['WebKitWebDriver', `--host=${HOST}`, `--port=${port}`];
  const folder = await mkdtemp(join(tmpdir(), 'pastime-webkit-'));
  const server = spawn('xvfb-run', [...ownScreen(folder), ...command], {
    detached: true,
    // The screen has no graphics card to composite with.
    env: {
      ...BROWSER_ENVIRONMENT,
      TMPDIR: folder,
      GDK_BACKEND: 'x11',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  const ended = once(server, 'exit');
  let output = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (text) => (output += text));
  const { pid } = server;
  if (!pid) throw new Error('xvfb-run could not be started. Install xvfb.');
  guardProcessGroup(pid, ended);
  // The whole group, because a browser that hangs would not obey its driver.
  const stop = async () => {
    if (server.exitCode === null) process.kill(-pid);
    await ended;
    await rm(folder, { recursive: true, force: true });
  };

  try {
    await expect(() => fetch(`${address(port)}/status`)).toPass({ timeout: 30_000 });
    const starting = new Builder()
      .disableEnvironmentOverrides()
      .usingServer(address(port))
      .withCapabilities(CAPABILITIES)
      .build();
    const late = setTimeout(START_MS, undefined, { ref: false });
    const driver = await Promise.race([starting, late]);
    if (!driver) throw new Error('The browser did not answer its driver.');
    return { driver, screenshot: () => readScreen(join(folder, 'Xvfb_screen0')), stop };
  } catch (cause) {
    await stop();
    throw new Error(`WebKit did not start. It said:\n${output}`, { cause });
  }
}

/** Now and then a start ends in a segmentation fault, before the browser has opened any page. */
export function startWebKit(): Promise<WebKit> {
  const again = (error: unknown) => {
    console.warn(`Starting WebKit again. ${String(error)}`);
    return launch();
  };
  return launch().catch(again).catch(again).catch(again);
}
