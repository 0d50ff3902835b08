import { z } from "zod";
import { LIMITS } from "../../engine/limits.ts";
import { ENTRY_FORMAT } from "../../engine/log/entry.ts";
import { refuse } from "../../engine/refusal.ts";
import { validateInput } from "../../engine/validation/issues.ts";
import { createIntegerSchema, imageIdSchema, nameSchema } from "../../engine/validation/schemas.ts";
import { createMessage, type Message } from "../../i18n/message.ts";
import { CAMPAIGN_FORMAT, type CampaignHeader, type CampaignRecord } from "./format.ts";
import { type ByteStream, readVerifiedLines } from "./line-reader.ts";

const idSchema = z.string().regex(/^\P{Cc}{1,200}$/u);
const messageSchema = z.looseObject({ key: z.string() });
const flagSchema = z.literal(true).optional();

const audienceSchema = z.union([z.literal("everyone"), z.array(idSchema).max(4 * LIMITS.players)]);

const logLineSchema = z.looseObject({
  audience: audienceSchema,
  text: messageSchema,
  working: messageSchema.optional(),
  dice: z.array(z.looseObject({ sides: z.number(), face: z.number() })).optional(),
  tone: z.string().optional(),
  groupKey: z.string().optional(),
  groupParam: z.string().optional(),
  isCumulative: flagSchema,
});

const HEADER_SCHEMA = z.strictObject({
  magister: z.string(),
  format: createIntegerSchema(1, CAMPAIGN_FORMAT),
  game: z.string(),
  name: z.string(),
  records: z.tuple([]),
});

/** These schemas validate only the envelope of an event. The replay validates its payload. */
const RECORD_SCHEMAS = {
  person: z.strictObject({ seat: idSchema, name: nameSchema }),
  personal: z.strictObject({ id: idSchema, data: z.unknown().refine((data) => data != null, "fault.missing") }),
  entry: z.looseObject({
    format: createIntegerSchema(1, ENTRY_FORMAT),
    sequence: z.int(),
    id: idSchema.max(64),
    seat: idSchema,
    at: createIntegerSchema(0, 8e15),
    scope: z.enum(["table", "game"]),
    events: z.array(z.looseObject({ type: z.string() })),
    lines: z.array(logLineSchema),
    undoableBy: z.enum(["nobody", "magister", "sender"]),
    commandType: z
      .string()
      .regex(/^\w{1,64}$/)
      .optional(),
    standsAlone: flagSchema,
    wasDue: flagSchema,
    realDice: flagSchema,
    undoes: z.strictObject({ id: idSchema, sequence: createIntegerSchema(1, LIMITS.campaignLines) }).optional(),
    retractedEntries: z.array(z.strictObject({ id: idSchema, audience: audienceSchema })).optional(),
  }),
  picture: z.strictObject({ id: imageIdSchema, seat: idSchema, size: createIntegerSchema(1, LIMITS.pictureBytes) }),
  piece: z.string().min(1),
};

export function refuseLine(lineNumber: number, issue: Message): never {
  return refuse("campaign.badLine", { line: lineNumber, fault: issue });
}

function parseLine(lineNumber: number, json: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(json));
  } catch {
    return refuseLine(lineNumber, createMessage("campaign.fault.record"));
  }
}

/** Returns `value` itself rather than the schema's copy, so that it is stored with the same key order. */
function parseRecord<Value>(lineNumber: number, schema: z.ZodType<Value>, value: unknown): Value {
  const result = validateInput(schema, value);
  return "faults" in result ? refuseLine(lineNumber, result.faults[0]?.message as Message) : (value as Value);
}

export type ParsedRecord = { line: number; size: number } & (CampaignRecord | { head: CampaignHeader });

/** Yields the header of a campaign file, then its schema-validated records. Throws a refusal. */
export async function* readCampaign(source: ByteStream): AsyncGenerator<ParsedRecord> {
  let image: { line: number; id: string; seat: string; bytes: Buffer; filled: number } | undefined;
  for await (const { number: lineNumber, bytes } of readVerifiedLines(source)) {
    const [text, size] = [bytes.toString(), bytes.length];
    if (lineNumber === 1) {
      yield {
        line: lineNumber,
        size,
        head: parseRecord(lineNumber, HEADER_SCHEMA, parseLine(lineNumber, `${text}]}`)),
      };
      continue;
    }
    const [[kind = "", value] = [], extraField] = Object.entries(parseLine(lineNumber, text.replace(/,$/, "")));
    if (extraField || !Object.hasOwn(RECORD_SCHEMAS, kind))
      refuseLine(lineNumber, createMessage("campaign.fault.record"));
    if ((kind === "piece") !== (image !== undefined)) refuseLine(lineNumber, createMessage("picture.damaged"));

    if (image) {
      const chunk = Buffer.from(parseRecord(lineNumber, RECORD_SCHEMAS.piece, value), "base64");
      if (chunk.copy(image.bytes, image.filled) < chunk.length)
        refuseLine(lineNumber, createMessage("picture.damaged"));
      image.filled += chunk.length;
      if (image.filled < image.bytes.length) continue;
      const { line: firstLineNumber, filled, ...completeImage } = image;
      image = undefined;
      yield { line: firstLineNumber, size: filled, picture: completeImage };
    } else if (kind === "picture") {
      const { id, seat, size } = parseRecord(lineNumber, RECORD_SCHEMAS.picture, value);
      image = { line: lineNumber, id, seat, bytes: Buffer.alloc(size), filled: 0 };
    } else {
      yield {
        line: lineNumber,
        size,
        [kind]: parseRecord<unknown>(lineNumber, RECORD_SCHEMAS[kind as keyof typeof RECORD_SCHEMAS], value),
      } as ParsedRecord;
    }
  }
  if (image) refuseLine(image.line, createMessage("picture.damaged"));
}
