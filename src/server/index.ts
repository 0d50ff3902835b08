import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { openStore, type StoreLocation } from "../storage/open.ts";
import { withTimeout } from "../util/timeout.ts";
import { type AppSettings, createApp } from "./app.ts";
import { assertValidOwnerKey, createOwnerCheck, deriveOwnerKey } from "./auth/owner.ts";
import { startMaintenance } from "./cluster/maintenance.ts";
import { DIST_URL } from "./dist-url.ts";
import { ALL_INTERFACES, listNetworkAddresses, toHttpsUrl, trackReachedAddresses } from "./http/address.ts";
import { parseOrigin } from "./parse-origin.ts";
import { addCampaignRoutes } from "./routes/campaigns.ts";
import { addCharacterRoutes } from "./routes/characters.ts";
import { addHealthRoute } from "./routes/health.ts";
import { addImageRoutes } from "./routes/images.ts";
import { addLogRoutes } from "./routes/log.ts";
import { addMagisterKeyRoutes } from "./routes/magister-keys.ts";
import { addPackRoutes } from "./routes/packs.ts";
import { addSavedSeatRoutes } from "./routes/saved-seats.ts";
import { addSeatRequestRoutes } from "./routes/seat-requests.ts";
import { addSignUpRoutes } from "./routes/sign-up.ts";
import { addStaticRoutes } from "./routes/static-files.ts";
import { addTableRoutes } from "./routes/tables.ts";
import { addTileRoutes } from "./routes/tiles.ts";
import { addTranslationRoutes } from "./routes/translations.ts";
import { addTrialRoute } from "./routes/trial.ts";
import { createHostDependencies } from "./tables/host-dependencies.ts";
import { TableRegistry } from "./tables/table-registry.ts";
import { addWebSocketRoute } from "./websocket/routes.ts";

export { RATES, type Rates } from "./rate-limit/rates.ts";

interface ListenSettings {
  /** The TCP port to listen on. 0 selects a free port. */
  port: number;
  /** The address or hostname to listen on. Defaults to all IPv4 interfaces (`0.0.0.0`). */
  host?: string;
}

interface AdventureSettings {
  /** The delay before an automatic action in an adventure, of which its other delays are multiples. Defaults to 1000. */
  paceMs?: number;
}

/** The settings of `startServer`. `port` and one of `data` and `databaseUrl` are required. */
export type ServerSettings = AppSettings & StoreLocation & ListenSettings & AdventureSettings;

/** A handle to a listening server. */
export interface RunningServer {
  /** The bound TCP port, which differs from the setting if that was 0. */
  port: number;
  /**
   * Returns the URLs at which other devices can reach the server, most likely first: only `publicUrl` if that is set.
   * Empty if it listens on loopback only.
   */
  addresses(): string[];
  /** The key that authorises another machine to create and import tables. */
  ownerKey: string;
  /**
   * Stops the server and closes its store. Waits up to 5 s for in-flight requests, then for pending commits, with a
   * timeout.
   */
  close(): Promise<void>;
}

/** Node's default of 511 makes the system reset connections when thousands of phones reconnect at once. */
const LISTEN_BACKLOG = 4096;
/** How long shutdown waits for an unresponsive store. No pending commit has been acknowledged. */
const STORE_SHUTDOWN_TIMEOUT_MS = 4000;

/**
 * Opens the store and starts the HTTP and WebSocket server. Resolves once it is listening. Rejects with a `RangeError`
 * if `publicUrl`, `ownerKey` or `rates` is invalid, and with an error if the store cannot be opened or the port cannot
 * be bound.
 */
export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const { port, host = ALL_INTERFACES, tls } = settings;
  const publicUrl = settings.publicUrl ? parseOrigin(settings.publicUrl) : undefined;
  if (settings.publicUrl && !publicUrl)
    throw new RangeError(`publicUrl must be an HTTP or HTTPS URL with no path, and is ${settings.publicUrl}`);
  assertValidOwnerKey(settings.ownerKey);
  const app = await createApp({ ...settings, publicUrl });
  const store = await openStore(settings);
  const ownerKey = settings.ownerKey ?? deriveOwnerKey(await store.getSecret());
  app.decorate("requireOwner", createOwnerCheck(app, ownerKey, settings.ownerKey === undefined));
  const reportError = (err: unknown) => app.log.error({ err }, "failed");
  const dependencies = { ...createHostDependencies(store, reportError), paceMs: settings.paceMs };
  const registry = new TableRegistry(dependencies);
  const getBoundPort = () => (app.server.address() as AddressInfo).port;
  const reachedAddresses = trackReachedAddresses(app);
  const listAddresses = () =>
    publicUrl
      ? [publicUrl]
      : listNetworkAddresses(host, getBoundPort(), networkInterfaces(), reachedAddresses).map((address) =>
          tls ? toHttpsUrl(address) : address,
        );

  await addStaticRoutes(app, fileURLToPath(new URL("web", DIST_URL)));
  await addWebSocketRoute(app, registry, dependencies, () => listAddresses()[0]);
  const drainRequests = addHealthRoute(app, store, reportError);
  await addTableRoutes(app, registry, store, listAddresses);
  await addSeatRequestRoutes(app, registry, store);
  await addSignUpRoutes(app, registry, store);
  await addSavedSeatRoutes(app, registry, store);
  await addMagisterKeyRoutes(app, registry, store);
  await addImageRoutes(app, registry, store);
  await addTileRoutes(app, registry, store);
  await addLogRoutes(app, registry, store);
  await addTranslationRoutes(app, registry);
  await addCharacterRoutes(app, registry);
  await addPackRoutes(app, registry, dependencies);
  addTrialRoute(app, registry, store);
  await addCampaignRoutes(app, registry, dependencies, () => listAddresses()[0]);

  const stopMaintenance = await startMaintenance(registry, dependencies);
  async function close(): Promise<void> {
    await drainRequests();
    await app.close();
    await withTimeout(STORE_SHUTDOWN_TIMEOUT_MS, stopMaintenance());
    await withTimeout(STORE_SHUTDOWN_TIMEOUT_MS, store.close());
  }
  try {
    await app.listen({ port, host, backlog: LISTEN_BACKLOG });
  } catch (error) {
    await close();
    throw error;
  }
  return { port: getBoundPort(), addresses: listAddresses, ownerKey, close };
}
