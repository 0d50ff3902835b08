import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { createTempDirectory } from "../../src/storage/testing/temp-directory.ts";

export const CLI_PATH = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Returns the environment without the developer's MAGISTER_* variables, which would affect tests. */
export const getCleanEnv = () => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("MAGISTER_"))),
  MAGISTER_LANGUAGE: "en",
});

export interface ServerProcess {
  pid: number | undefined;
  port: number;
  data: string;
  /** Returns standard output and standard error so far. */
  getOutput(): string;
  isRunning(): boolean;
  /** Sends SIGKILL. Resolves once the process has exited. Idempotent. */
  kill(): Promise<void>;
  /** Sends SIGTERM. Resolves with the exit code. */
  stop(): Promise<number | null>;
}

/** Starts the built server on loopback. Pass an earlier server's `data` and `port` to restart it. */
export function startServerProcess({
  data = createTempDirectory(),
  port = 0,
  args = [] as string[],
  nodeArgs = [] as string[],
  clockOffsetMs = 0,
} = {}): Promise<ServerProcess> {
  const flags = ["--host", "127.0.0.1", "--json", "--port", `${port}`, "--data", data, ...args];
  const clockArgs = clockOffsetMs
    ? ["--import", `data:text/javascript,const { now } = Date; Date.now = () => now() + ${clockOffsetMs}`]
    : [];
  return spawnServer(process.execPath, [...nodeArgs, ...clockArgs, CLI_PATH, "serve", ...flags]);
}

/** Spawns a command that runs `serve --json`, and waits until it listens. */
export async function spawnServer(command: string, args: string[], env = {}): Promise<ServerProcess> {
  const child = spawn(command, args, { env: { ...getCleanEnv(), ...env }, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "exit");
  let output = "";
  const startupInfo = await new Promise<{ local: string; data: string }>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        output += text;
        const line = /^\{"local".*\n/m.exec(output);
        if (line) resolve(JSON.parse(line[0]));
      });
    }
    child.on("error", reject).on("close", () => reject(new Error(`The server exited before it listened:\n${output}`)));
  });
  async function terminate(signal: NodeJS.Signals): Promise<number | null> {
    child.kill(signal);
    return (await exited)[0];
  }
  return {
    pid: child.pid,
    port: Number(new URL(startupInfo.local).port),
    data: startupInfo.data,
    getOutput: () => output,
    isRunning: () => child.exitCode === null && child.signalCode === null,
    kill: async () => void (await terminate("SIGKILL")),
    stop: () => terminate("SIGTERM"),
  };
}
