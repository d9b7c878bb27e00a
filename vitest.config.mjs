import { defineConfig } from 'vitest/config';

// Time limits only catch a hang: speed is measured by `npm run bench`.
const patient = { testTimeout: 240_000, hookTimeout: 240_000 };

export const product = {
  // As the build defines it.
  define: { VERSION: '"test"' },
  test: {
    ...patient,
    name: 'product',
    // The default leaves one core idle, which on two is half.
    maxWorkers: '100%',
    include: ['test/**/*.test.ts'],
    exclude: ['test/editor/**'],
    setupFiles: ['test/support/seed.ts', 'test/support/cache.ts', 'test/support/offline.ts'],
    expect: { poll: { timeout: 20_000 } },
  },
};

export default defineConfig({
  test: {
    projects: [
      product,
      {
        // One editor at a time, after the rest: each is a whole VS Code and a browser.
        test: {
          ...patient,
          name: 'editor',
          include: ['test/editor/**/*.test.ts'],
          setupFiles: ['test/support/cache.ts', 'test/support/offline.ts'],
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
});
