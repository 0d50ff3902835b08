import { MAGISTER } from "../../engine/audience.ts";
import { RefusalError } from "../../engine/refusal.ts";
import { formatSeatLink } from "../../protocol/links.ts";
import { importValidatedCampaign, withValidatedCampaign } from "../../server/campaigns/import.ts";
import { ALL_INTERFACES, formatHttpUrl, listNetworkAddresses } from "../../server/http/address.ts";
import { InputError } from "../io/input-error.ts";
import { alignColumns, type OutputOptions, printJson, printLines } from "../io/output.ts";
import { readChunks } from "../io/read-bytes.ts";
import { withStore } from "../io/store.ts";
import type { DataOptions } from "../io/store-location.ts";
import { createCliDependencies } from "../io/table-host.ts";
import { t } from "../io/translator.ts";

interface ImportOptions extends OutputOptions, DataOptions {
  port: number;
  publicUrl?: string;
}

export async function runImport(file: string, options: ImportOptions): Promise<void> {
  // The store is opened only after validation, so that an invalid file does not create an empty database.
  const {
    table: id,
    name,
    game,
    seat,
    key,
    ...result
  } = await withValidatedCampaign(readChunks(file), (validatedFile) =>
    withStore(options, (store) => importValidatedCampaign(createCliDependencies(store), validatedFile)),
  ).catch((error) => {
    throw error instanceof RefusalError ? new InputError(`${file}: ${t.tell(error.refusal.refused)}`) : error;
  });

  const localAddress = options.publicUrl ?? formatHttpUrl("localhost", options.port);
  const networkAddress = options.publicUrl ?? listNetworkAddresses(ALL_INTERFACES, options.port)[0] ?? localAddress;
  const link = formatSeatLink(localAddress, id, seat, key);
  const players = result.players.map(({ name, seat, key }) => ({
    name,
    link: formatSeatLink(networkAddress, id, seat, key),
  }));
  if (options.json) return printJson({ id, name, game, link, players });
  const rows = [
    [t(seat === MAGISTER ? "seat.magister" : "adventure.owner"), link],
    ...players.map((player) => [player.name, player.link]),
  ];
  printLines([t("cli.imported", { name, id }), "", ...alignColumns(rows).map((row) => `  ${row}`)]);
}
