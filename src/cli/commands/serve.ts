import { renderUnicodeCompact } from "uqr";
import { LIMITS } from "../../engine/limits.ts";
import { formatOwnerLink } from "../../protocol/links.ts";
import { limitHeapGrowth } from "../../server/heap.ts";
import { formatHttpUrl, isLoopback, isWildcardHost, toHttpsUrl } from "../../server/http/address.ts";
import { startServer } from "../../server/index.ts";
import { StoreOpenError } from "../../storage/store.ts";
import { InputError } from "../io/input-error.ts";
import { alignColumns, type OutputOptions, printLines } from "../io/output.ts";
import { waitForStopSignal } from "../io/stop-signal.ts";
import { createStoreError, type DataOptions, resolveStoreLocation } from "../io/store-location.ts";
import { describeSystemError } from "../io/system-errors.ts";
import { readTls } from "../io/tls.ts";
import { t } from "../io/translator.ts";

interface ServeOptions extends OutputOptions, DataOptions {
  port: number;
  host: string;
  publicUrl?: string;
  tlsCert?: string;
  tlsKey?: string;
  ownerKey?: string;
  pace?: number;
}

export async function runServe({ json, tlsCert, tlsKey, pace, ...options }: ServeOptions): Promise<void> {
  limitHeapGrowth();
  const { host, port, ownerKey } = options;
  // Validated here, since the flag parser would echo the key in its error.
  if (ownerKey !== undefined && ownerKey.trim().length < LIMITS.shortestOwnerKey)
    throw new InputError(t("cli.shortOwnerKey", { limit: LIMITS.shortestOwnerKey }));
  const storeLocation = resolveStoreLocation(options);
  const data = storeLocation.displayName;
  const tls = await readTls(tlsCert, tlsKey);
  const server = await startServer({ ...options, ...storeLocation, tls, paceMs: pace }).catch(
    (error: NodeJS.ErrnoException) => {
      if (error instanceof StoreOpenError) throw createStoreError(storeLocation, error);
      if (error.code === "EADDRINUSE")
        throw new InputError(t("cli.portInUse", { port: `${port}`, next: `${port + 1}` }));
      if (error.syscall === "listen" || error.syscall === "getaddrinfo") {
        throw new InputError(t("cli.cannotListen", { host, port: `${port}`, reason: describeSystemError(error) }));
      }
      throw error;
    },
  );
  const stopSignal = waitForStopSignal();

  const httpUrl = formatHttpUrl(isWildcardHost(host) ? "localhost" : host, server.port);
  const local = tls ? toHttpsUrl(httpUrl) : httpUrl;
  const addresses = server.addresses();
  // A key that the operator chose is never printed.
  const ownerLink = ownerKey === undefined ? formatOwnerLink(addresses[0] ?? local, server.ownerKey) : undefined;
  const summary = { local, addresses, data, ownerLink };
  if (json) console.log(JSON.stringify(summary));
  else printStartupSummary(summary, host);
  await stopSignal;
  await server.close();
  // An unresponsive database would keep its connections open, and so keep this process alive.
  setTimeout(() => process.exit(), 1000).unref();
}

interface StartupSummary {
  local: string;
  addresses: string[];
  data: string;
  ownerLink: string | undefined;
}

function printStartupSummary({ local, addresses, data, ownerLink }: StartupSummary, host: string): void {
  const [address, ...otherAddresses] = addresses;
  const rows = [
    [t("cli.serve.local"), local],
    ...(address ? [[t("cli.serve.phones"), address]] : []),
    ...otherAddresses.map((otherAddress) => [t("cli.serve.or"), otherAddress]),
    [t("cli.serve.data"), data],
  ];
  const reachabilityKey = isLoopback(host) ? "cli.serve.private" : address ? "cli.serve.open" : "cli.serve.noNetwork";
  printLines([
    t("cli.serve.ready"),
    "",
    ...(address ? [renderUnicodeCompact(address, { border: 2 }), ""] : []),
    ...alignColumns(rows).map((line) => `  ${line}`),
    "",
    ...(ownerLink ? [t("owner.link"), `  ${ownerLink}`, ""] : []),
    t(reachabilityKey),
    t("cli.serve.stop"),
  ]);
}
