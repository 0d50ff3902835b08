import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { BUILD_STAMP, computeSourceFingerprint } from "./fingerprint.js";
import { runCommand } from "./run.js";

const buildId = computeSourceFingerprint();
rmSync("dist", { recursive: true, force: true });
runCommand("tsc -p tsconfig.build.json");
runCommand("node scripts/compile-packs.ts");
// The client sends its build id to the server.
process.env.VITE_BUILD = buildId;
runCommand("vite build --logLevel warn");
runCommand("vite build --config vite.cli.config.ts --logLevel warn");
chmodSync("dist/cli/main.js", 0o755);
writeFileSync(BUILD_STAMP, buildId);
