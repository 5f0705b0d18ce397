import { defineConfig } from '@playwright/test';
import { address, HOST, ports } from '../scripts/lib/ports';

const SITE_WIDE = 'site-wide.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results',
  fullyParallel: true,
  workers: 2,
  projects: [
    { name: 'together', testIgnore: SITE_WIDE },
    { name: 'alone', testMatch: SITE_WIDE, dependencies: ['together'], workers: 1 },
  ],
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, because a busy machine is slow and a passing test never waits this long.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: address(ports().hosting),
    actionTimeout: 30_000,
    locale: 'en-US',
    timezoneId: 'UTC',
    viewport: { width: 1440, height: 900 },
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.PASTIME_BROWSER || undefined,
      args: [
        // No other host resolves. A page that asks for one logs an error, which fails its test.
        `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${HOST}`,
        '--no-proxy-server',
        '--disable-gpu',
        // A page lives for seconds, which repays neither the optimising compiler nor a small heap.
        '--js-flags=--no-turbofan --min-semi-space-size=32',
      ],
    },
  },
});
