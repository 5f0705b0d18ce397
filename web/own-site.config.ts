// For a site that was built with the settings in e2e/own-site. scripts/start.test.ts starts one.
import { defineConfig } from '@playwright/test';
import usual from './playwright.config';

export default defineConfig({
  ...usual,
  outputDir: '../test-results/own-site',
  projects: [{ name: 'own site', testMatch: 'own-site/*.check.ts' }],
});
