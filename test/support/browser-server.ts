import { HOST } from "./chromium.ts";
import { findFreePort } from "./free-port.ts";
import { startServerProcess } from "./server-process.ts";

/** Starts a server that accepts the browser's `HOST`. The port must be known first, since it is part of the public URL. */
export async function startServerForBrowser(options: Parameters<typeof startServerProcess>[0] = {}) {
  const port = options.port ?? (await findFreePort());
  return startServerProcess({
    ...options,
    port,
    args: ["--public-url", `http://${HOST}:${port}`, ...(options.args ?? [])],
  });
}
