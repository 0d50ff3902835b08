import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createTempDirectory } from "../../src/storage/testing/temp-directory.ts";

/** Gives the test workers and their child processes one temporary directory, which is deleted after the run. */
export default function setup() {
  const root = createTempDirectory();
  // Under root, PostgreSQL and PgBouncer run as `nobody`, which must be able to reach their directories.
  chmodSync(root, 0o711);
  process.env[process.platform === "win32" ? "TEMP" : "TMPDIR"] = root;
  // Hundreds of processes load the same modules.
  process.env.NODE_COMPILE_CACHE = join(root, "compile-cache");
  return () => rmSync(root, { recursive: true, force: true, maxRetries: 5 });
}
