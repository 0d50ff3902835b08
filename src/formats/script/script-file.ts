import { z } from "zod";
import { PERCENTILE_PAIR, parsePercentilePair } from "../../dice/faces.ts";
import type { DieSource } from "../../dice/sources.ts";
import { MAGISTER } from "../../engine/audience.ts";
import { tableCommands } from "../../engine/commands/table-commands.ts";
import { isDocumentCommand } from "../../engine/documents/schemas.ts";
import type { Game } from "../../engine/game.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { Entry } from "../../engine/log/entry.ts";
import { isSameName } from "../../engine/lookup.ts";
import { MemoryTable } from "../../engine/memory-table.ts";
import { createRefusal, isRefusal, type Refusal } from "../../engine/refusal.ts";
import { formatExcerpt, type Path, type ValidationIssue } from "../../engine/validation/issues.ts";
import { instantSchema, nameSchema, phraseSchema } from "../../engine/validation/schemas.ts";
import { createMessage } from "../../i18n/message.ts";
import { realDiceSchema } from "../../protocol/requests.ts";
import { BadFile, parseDocument } from "../yaml/document.ts";
import { getValueByLooseKey, pickStatedOptions, readFileHeader } from "../yaml/file-header.ts";
import { parseLeniently } from "../yaml/lenient-parse.ts";
import { getJsonSchema, matchKeyword, normalizeInput, suggestKeyword } from "../yaml/normalization.ts";
import type { PackLoader } from "./script-pack.ts";

const faceSchema = z.union([realDiceSchema.element, z.string().regex(PERCENTILE_PAIR).transform(parsePercentilePair)]);

/** Without it, a mistyped year would process thousands of deadlines. */
const MAX_CLOCK_STEP_MS = 31 * 24 * 3_600_000;

export const createScriptSchema = (game: Game) =>
  z.strictObject({
    /** The id of a shipped pack, or a path relative to the script. */
    pack: phraseSchema.optional(),
    options: game.options.optional(),
    players: z.array(nameSchema).max(LIMITS.players).optional(),
    steps: z.array(z.record(z.string(), z.unknown())),
  });

/** Returns a step schema for each command that a table of `game` accepts, by type. */
export function createStepSchemas(game: Game): Map<string, z.ZodObject> {
  const commonFields = {
    by: nameSchema.optional(),
    dice: z.array(faceSchema).max(LIMITS.typedDice).optional(),
    when: instantSchema.optional(),
  };
  const commands = [game.commands, tableCommands].flatMap(
    (union) => (union as unknown as z.ZodUnion<z.ZodObject[]>).options,
  );
  const steps = commands.map(
    ({ shape: { type, ...fields } }) =>
      [(type as z.ZodLiteral<string>).value, z.strictObject({ do: type, ...commonFields, ...fields })] as const,
  );
  return new Map(steps.filter(([type]) => game.tabletop || !isDocumentCommand({ type })));
}

/** Thrown when a script stops at a refused step. `table` holds the effects of the preceding steps. */
export class RefusedStepError extends BadFile {
  override name = "RefusedStepError";
  readonly table: MemoryTable;

  constructor({ problems }: BadFile, table: MemoryTable) {
    super(problems);
    this.table = table;
  }
}

/**
 * Runs the script in `text` on a new `MemoryTable`, and resolves with that table. `dice` defaults to `systemDice`.
 * Rejects with a `BadFile` if the script is invalid, which is checked before the first step, or if a step is refused.
 * `loadPack` resolves the script's `pack`, which is a problem without it.
 */
export async function playScript(text: string, dice?: DieSource, loadPack?: PackLoader): Promise<MemoryTable> {
  const document = parseDocument(text);
  const { game, body } = await readFileHeader(document, "script");
  const issues: ValidationIssue[] = [];
  const {
    pack: packReference,
    options,
    players = [],
    steps: rawSteps = [],
  } = parseLeniently(createScriptSchema(game), body, [], issues).getValidFields();
  const schemas = createStepSchemas(game);
  const steps = rawSteps.map((step, index) => {
    const path = ["steps", index];
    const { do: type, by = MAGISTER, dice, when, ...fields } = readStep(step, path, schemas, issues);
    const seat = [MAGISTER, ...players].find((player) => isSameName(player, by));
    if (!seat) issues.push({ path: [...path, "by"], message: createMessage("file.unknownPlayer", { name: by }) });
    // The engine's schema does not cover game-specific options.
    if (type === "setOptions")
      fields.options = normalizeInput(fields.options, getJsonSchema(game.options), [...path, "options"], issues);
    return { path, seat: seat ?? MAGISTER, command: { ...fields, type }, dice, when };
  });
  const error = document.collectErrors(issues);
  if (error) throw error;

  let now = 0;
  const table = new MemoryTable(game, { dice, clock: () => now });
  const assertAccepted = (path: Path, result: Entry | Refusal) => {
    if (isRefusal(result)) throw new RefusedStepError(document.createError({ path, message: result.refused }), table);
  };
  if (packReference !== undefined) {
    const { mergeScriptPack } = await import("./script-pack.ts");
    const messages = await mergeScriptPack(table, packReference, pickStatedOptions(body, options ?? {}), loadPack);
    const packError = document.collectErrors(messages.map((message) => ({ path: ["pack"], message })));
    if (packError) throw packError;
  } else if (options) assertAccepted(["options"], table.send(MAGISTER, { type: "setOptions", options }));
  for (const [index, player] of players.entries()) {
    const isTaken = [MAGISTER, ...table.table.players].some((seat) => isSameName(seat, player));
    assertAccepted(
      ["players", index],
      isTaken ? createRefusal("file.repeatedKey", { key: player }) : table.join(player),
    );
  }
  for (const { path, seat, command, dice, when = now } of steps) {
    if (when < now) assertAccepted([...path, "when"], createRefusal("file.clockGoesBack"));
    if (now > 0 && when > now + MAX_CLOCK_STEP_MS) assertAccepted([...path, "when"], createRefusal("file.clockLeaps"));
    now = when;
    table.tick();
    assertAccepted(path, table.send(seat, command, { dice }));
  }
  if (table.table.adventure) table.tick();
  return table;
}

type Step = { do?: string; by?: string; dice?: number[]; when?: number } & Record<string, unknown>;

function readStep(
  step: Record<string, unknown>,
  path: Path,
  schemas: Map<string, z.ZodObject>,
  issues: ValidationIssue[],
): Step {
  const rawType = getValueByLooseKey(step, "do");
  const types = [...schemas.keys()];
  const schema = schemas.get(matchKeyword(rawType, types) ?? "");
  if (schema) return parseLeniently(schema, step, path, issues).getValidFields();
  const params = { name: formatExcerpt(rawType), meant: suggestKeyword(formatExcerpt(rawType), types) ?? "" };
  const key = rawType == null ? "file.noCommand" : params.meant ? "file.misspeltCommand" : "file.unknownCommand";
  issues.push({ path: [...path, "do"], message: createMessage(key, params) });
  return {};
}
