import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * Hashes files and directories, excluding tests. Modification times are unusable, since git resets them.
 * @param {string[]} paths
 */
export function computeFingerprint(paths) {
  const hash = createHash("sha256");
  const files = paths.flatMap((path) =>
    statSync(path).isFile()
      ? [path]
      : readdirSync(path, { recursive: true, encoding: "utf8" }).map((name) => join(path, name)),
  );
  for (const file of files.sort()) {
    if (statSync(file).isFile() && !/\.test\.ts$|[\\/]testing[\\/]/.test(file))
      hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex").slice(0, 16);
}

export const BUILD_STAMP = "dist/build-id";

export const computeSourceFingerprint = () =>
  computeFingerprint([
    "src",
    "docs/rules",
    "packs",
    "package-lock.json",
    "vite.config.ts",
    "vite.cli.config.ts",
    "scripts",
    "tsconfig.build.json",
  ]);

/** @param {string} stampPath @param {string} expected */
export const isStamped = (stampPath, expected) => existsSync(stampPath) && readFileSync(stampPath, "utf8") === expected;
