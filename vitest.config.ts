import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // The default leaves a core idle, which on a machine with two is half of it.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Files share a worker's modules, so discord.js and the catalogue load once.
    projects: [
      {
        test: {
          ...timeouts,
          name: 'main',
          isolate: false,
          include: ['test/**/*.test.ts'],
          exclude: ['test/{samples,install,browser}/**'],
        },
      },
      { test: { ...timeouts, name: 'samples', isolate: false, include: ['test/samples/**/*.test.ts'] } },
      { test: { ...timeouts, name: 'install', include: ['test/install/**/*.test.ts'] } },
      { test: { ...timeouts, name: 'browser', include: ['test/browser/**/*.test.ts'] } },
    ],
  },
});
