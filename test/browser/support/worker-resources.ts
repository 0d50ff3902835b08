import type { Browser } from "playwright-core";
import { startServerForBrowser } from "../../support/browser-server.ts";
import { launchChromium } from "../../support/chromium.ts";
import type { ServerProcess } from "../../support/server-process.ts";

/** A page lasts only seconds, so the optimising compilers cost more CPU time than they save. */
const LOW_CPU_FLAGS = [
  "--disable-gpu",
  "--in-process-gpu",
  "--js-flags=--no-opt --no-maglev --no-lazy-feedback-allocation --min-semi-space-size=16",
];

/**
 * The browser and server that one Vitest worker's tests use in turn, since launching both takes a second of CPU time. Each
 * test has its own browser contexts and tables.
 */
export class WorkerResources {
  #browser: Browser | undefined;
  #browserFlags = "";
  #server: ServerProcess | undefined;

  async getBrowser(executablePath: string, flags: string[]) {
    if (this.#browser?.isConnected() && this.#browserFlags === flags.join()) return this.#browser;
    await this.#browser?.close();
    this.#browserFlags = flags.join();
    this.#browser = await launchChromium(executablePath, [...LOW_CPU_FLAGS, ...flags]);
    return this.#browser;
  }

  /** Starts a new server if a test has stopped the last one. */
  async getServer() {
    if (!this.#server?.isRunning()) this.#server = await startServerForBrowser();
    return this.#server;
  }

  async close() {
    await Promise.all([this.#browser?.close(), this.#server?.kill()]);
  }
}
