import { execFileSync } from "node:child_process";
import { createWriteStream, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { stringify } from "yaml";
import { exportMemoryTable } from "../src/server/campaigns/export.ts";
import { createTempDirectory } from "../src/storage/testing/temp-directory.ts";
import { buildRosterFile } from "../test/support/roster.ts";
import { CLI_PATH, getCleanEnv } from "../test/support/server-process.ts";
import { compareAtBothSizes, computeMedian, type Figure } from "./measure.ts";
import {
  buildAdventureText,
  buildCampaign,
  buildCharacter,
  buildEncounter,
  buildExpression,
  buildMapText,
  buildScript,
} from "./samples.ts";

/** Fast commands have a 100 ms budget and more runs, since noise is a larger share of their time. */
const FAST_COMMAND_LIMITS = { budget: 100, runs: 11 };
const DEFAULT_LIMITS = { budget: 1000, runs: 3 };
const LIMITS_BY_COMMAND = {
  roll: FAST_COMMAND_LIMITS,
  sheet: FAST_COMMAND_LIMITS,
  playtest: { budget: 5000, runs: 3 },
};

function timeNodeProcess(args: string[]): number {
  const startTime = performance.now();
  execFileSync(process.execPath, args, { env: getCleanEnv(), stdio: ["ignore", "ignore", "inherit"] });
  return performance.now() - startTime;
}

/** Returns an argument builder for each command. Input files are written to `directory`. */
async function buildCommandArgs(scale: number, directory: string) {
  function writeInputFile(name: string, content: string | Buffer): string {
    writeFileSync(join(directory, name), content);
    return join(directory, name);
  }
  const campaign = join(directory, "campaign.json");
  await pipeline(exportMemoryTable(buildCampaign(2000 * scale)), createWriteStream(campaign));
  const data = ["--data", join(directory, "data")];
  timeNodeProcess([CLI_PATH, "import", campaign, ...data]);
  const adventure = writeInputFile("pack.yaml", buildAdventureText(scale));
  let outputCount = 0;
  return {
    roll: () => [buildExpression(scale)],
    sheet: () => [writeInputFile("character.yaml", stringify(buildCharacter(scale)))],
    odds: () => [buildExpression(scale)],
    play: () => [writeInputFile("play.yaml", stringify(buildScript(scale), { aliasDuplicateObjects: false }))],
    sim: () => [writeInputFile("encounter.yaml", stringify(buildEncounter(1))), "--runs", `${1000 * scale}`],
    roster: () => [writeInputFile("roster.csv", buildRosterFile(200 * scale).buffer), "--game", "espresso-live"],
    map: () => [writeInputFile("map.dd2vtt", buildMapText(scale))],
    "pack check": () => [adventure],
    playtest: () => [adventure, "--runs", "1000"],
    tables: () => data,
    export: () => ["Quay", ...data],
    recap: () => ["Quay", ...data],
    search: () => ["Quay", "nowhere", ...data],
    backup: () => [join(directory, `backup${outputCount++}`), ...data],
    import: () => [campaign, "--data", join(directory, "other")],
    "pack import": () => ["Quay", adventure, ...data],
    "pack export": () => ["Quay", "--out", join(directory, `pack${outputCount++}.zip`), ...data],
  };
}

/** Measures each command's time minus that of an empty Node process, alternating between the two. */
export async function benchmarkCommandLine(): Promise<Figure[]> {
  const directories = [createTempDirectory(), createTempDirectory()];
  try {
    const argsByScale = [await buildCommandArgs(1, directories[0]), await buildCommandArgs(10, directories[1])];
    return Object.keys(argsByScale[0]).flatMap((command) => {
      const { budget, runs } = LIMITS_BY_COMMAND[command] ?? DEFAULT_LIMITS;
      const measureOverhead = (getArgs: () => string[]) =>
        computeMedian(
          Array.from(
            { length: runs },
            () => timeNodeProcess([CLI_PATH, ...command.split(" "), ...getArgs()]) - timeNodeProcess(["--eval", ""]),
          ),
        );
      return compareAtBothSizes(
        `magister ${command}`,
        argsByScale.map((commands) => measureOverhead(commands[command])),
        budget,
      );
    });
  } finally {
    for (const directory of directories) rmSync(directory, { recursive: true });
  }
}
