import { defineConfig } from "vitest/config";

/** A passing test never waits for a timeout, so these allow for a slow, fully loaded machine. */
const timeouts = { testTimeout: 300_000, hookTimeout: 300_000, expect: { poll: { timeout: 60_000 } } };

export default defineConfig({
  test: {
    // Twice the cores of a small machine, since many tests wait on a timer or a process.
    maxWorkers: 4,
    globalSetup: ["test/support/create-temp-root.ts", "test/support/start-postgres.ts"],
    projects: [
      {
        test: {
          name: "unit",
          include: ["src/**/*.test.ts", "test/stored/*.test.ts"],
          ...timeouts,
          isolate: false,
        },
      },
      {
        test: {
          name: "process",
          include: ["test/process/**/*.test.ts"],
          globalSetup: "test/process/find-pgbouncer.ts",
          ...timeouts,
          isolate: false,
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          globalSetup: "test/browser/support/find-chromium.ts",
          // Four workers on two cores can starve a page past a timeout.
          retry: 1,
          isolate: false,
          ...timeouts,
        },
      },
      {
        test: {
          name: "engines",
          include: ["test/engines/*.test.ts"],
          globalSetup: "test/engines/find-browsers.ts",
          ...timeouts,
        },
      },
    ],
  },
});
