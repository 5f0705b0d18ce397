import { chromium, type Browser } from '@playwright/test';
import { createServices } from '../../functions/src/app/services';
import type { Services } from '../../functions/src/platform/services';
import { findBrowser } from '../lib/browser';
import { build } from '../lib/build';
import { stopChildren } from '../lib/child';
import { startEmulators } from '../lib/emulators';
import { startInbox } from '../lib/inbox';
import { useLocalServices } from '../lib/local-environment';
import { leaveUsualPorts } from '../lib/ports';

export interface BenchSite extends Services {
  browser: Browser;
  url: string;
  /** The helpers of the browser tests, which read the ports as they load. */
  members: typeof import('../../web/e2e/support/members');
  stop: () => Promise<void>;
}

/** The production build on an empty Emulator Suite of its own, and a browser. */
export async function startBenchSite(): Promise<BenchSite> {
  leaveUsualPorts();
  useLocalServices();
  await build();
  await Promise.all([startEmulators({ withSite: true }), startInbox()]);
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--disable-gpu'],
  });
  const services = createServices();
  return {
    ...services,
    browser,
    url: services.settings.siteUrl,
    members: await import('../../web/e2e/support/members'),
    async stop() {
      await Promise.all([browser.close(), services.db.terminate()]);
      await stopChildren();
    },
  };
}
