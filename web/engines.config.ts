// The main path in Chromium, Firefox and WebKit. `npm run test:engines` installs them.
import { defineConfig } from '@playwright/test';
import usual from './playwright.config';

export default defineConfig({
  ...usual,
  outputDir: '../test-results/engines',
  testMatch: 'engines/*.check.ts',
  projects: [{ name: 'chromium' }, { name: 'firefox' }, { name: 'webkit' }],
  // Each test has three browsers open.
  workers: 1,
  timeout: 300_000,
});
