import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { RESOLUTIONS } from "../../engine/packs/merge-report.ts";
import type { Pack } from "../../engine/packs/pack.ts";
import { mapLists } from "../../engine/packs/references.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { parseInput } from "../../engine/validation/issues.ts";
import { translatorFor } from "../../games/translators.ts";
import type { SeatGrant } from "../../protocol/messages.ts";
import type { MergeSummary, PackContents, PackProblems } from "../../protocol/packs.ts";
import { idSchema, newTableSchema } from "../../protocol/requests.ts";
import type { Store } from "../../storage/store.ts";
import { readerSchema } from "../http/reader-schema.ts";
import type { HostDependencies } from "../tables/host-dependencies.ts";
import type { TableHost } from "../tables/table-host.ts";
import type { TableRegistry } from "../tables/table-registry.ts";
import { readPictures, readTablePack } from "./export.ts";
import { PackImport } from "./import.ts";
import { createTableWithWorld } from "./new-world.ts";
import { runPackTask } from "./run-task.ts";
import { describeProblems, summarizeMerge } from "./summary.ts";
import { getDeclaredBytes, readPackRequest, readUploadedPack, requireShippedPack, reserveMemory } from "./upload.ts";

const resolutionSchema = z.enum(RESOLUTIONS);
const mergeRequestSchema = z.strictObject({
  pack: idSchema.optional(),
  choices: z
    .strictObject({ fallback: resolutionSchema.optional(), byKey: z.record(z.string(), resolutionSchema).optional() })
    .optional(),
  language: readerSchema.shape.language,
});

/** Previews or applies the merge that `request` describes. */
export async function handleMerge(
  dependencies: HostDependencies,
  host: TableHost,
  request: FastifyRequest,
  action: "preview" | "apply",
): Promise<MergeSummary | PackProblems> {
  using _memory = reserveMemory(getDeclaredBytes(request));
  const { fields, file } = await readPackRequest(request);
  const { pack: shippedId, choices, language } = parseInput(mergeRequestSchema, fields);
  const t = translatorFor(language, host.game);
  const source = await (shippedId === undefined ? readUploadedPack(file) : requireShippedPack(shippedId));
  if ("problems" in source) return { problems: describeProblems(t, source.problems) };
  const report = await new PackImport(host.game, source, choices)[action](dependencies, host);
  return summarizeMerge(t, host, source.pack, report);
}

/** Creates a table with the pack in `request`, unless that has problems. */
export async function handleCreation(
  registry: TableRegistry,
  request: FastifyRequest,
): Promise<SeatGrant | PackProblems | Refusal> {
  using _memory = reserveMemory(getDeclaredBytes(request));
  const { fields, file } = await readPackRequest(request);
  const newTable = parseInput(newTableSchema.omit({ pack: true, demo: true }), fields);
  const source = await readUploadedPack(file);
  if ("problems" in source)
    return { problems: describeProblems(translatorFor(newTable.language ?? "en"), source.problems) };
  return createTableWithWorld(registry, newTable, source);
}

export async function handleContents(store: Store, host: TableHost, request: FastifyRequest): Promise<PackContents> {
  const t = translatorFor(parseInput(readerSchema, request.query).language, host.game);
  const { pack, images } = await readTablePack(store, host);
  const problems = await runPackTask("listExportProblems", { pack, imageIds: images.map(({ id }) => id) });
  const counts = { ...mapLists((list) => pack[list].length), pictures: images.length };
  return { name: pack.world.name, counts, problems: describeProblems(t, problems).map(({ text }) => ({ text })) };
}

/** Returns the table's preparation with its texts as they are stored, for a playtest in the browser. */
export const handleJsonExport = async (store: Store, host: TableHost): Promise<Pack> =>
  (await readTablePack(store, host)).pack;

export async function handleExport(store: Store, host: TableHost): Promise<Blob> {
  const { pack, images, byteCount } = await readTablePack(store, host);
  using _memory = reserveMemory(byteCount);
  const pictures = await readPictures(store, host.record.id, images);
  const buffers = new Set(pictures.values().map(({ buffer }) => buffer));
  return await runPackTask("writeArchive", { pack, pictures }, [...buffers]);
}
