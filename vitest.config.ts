import { defineConfig } from 'vitest/config';

const LOCAL_RUN = 'scripts/start.test.ts';

const onEmulators = (name: string, groupOrder: number) => ({
  test: {
    name,
    include: [`functions/test/${name}/**/*.test.ts`],
    testTimeout: 300_000,
    hookTimeout: 120_000,
    sequence: { groupOrder },
    // Each test has a database of its own, so files can share the modules that take seconds to load.
    isolate: false,
    restoreMocks: true,
  },
});

export default defineConfig({
  test: {
    // A worker waits on the emulators for half its time.
    maxWorkers: 3,
    // Expected failures log warnings; show those only beside a test that fails.
    silent: 'passed-only',
    projects: [
      {
        extends: 'web/vite.config.ts',
        test: {
          name: 'unit',
          root: import.meta.dirname,
          include: ['{functions/src,web/src,scripts}/**/*.test.{ts,tsx}'],
          exclude: [LOCAL_RUN],
          testTimeout: 60_000,
        },
      },
      onEmulators('rules', 1),
      onEmulators('api', 1),
      onEmulators('races', 1),
      { test: { name: 'local', include: [LOCAL_RUN], testTimeout: 600_000 } },
    ],
  },
});
