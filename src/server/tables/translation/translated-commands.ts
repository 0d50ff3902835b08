import { MAGISTER } from "../../../engine/audience.ts";
import { type CommandOptions, type Preview, recordTypedTexts } from "../../../engine/commands/submit.ts";
import type { TypedTexts } from "../../../engine/documents/documents.ts";
import { createRefusal, isRefusal, type Refusal } from "../../../engine/refusal.ts";
import { createStep } from "../../../util/steps.ts";
import { generateId } from "../../auth/keys.ts";
import { type CommandEnvelope, createCommandEnvelope } from "../command-envelope.ts";
import type { CommandReader } from "./command-reader.ts";

const isRejected = (result: unknown) => isRefusal(result) && !result.needsDice;

/**
 * Submits a command in its stored form, and translates its refusal. It calls `submitEnvelope` synchronously, so that a
 * seat's commands keep their order.
 */
export async function submitTranslated(
  reader: CommandReader,
  { id, command, options }: { id: string; command: unknown; options: CommandOptions },
  submitEnvelope: (envelope: CommandEnvelope) => Promise<Refusal | null>,
): Promise<Refusal | null> {
  const { content } = reader.translator;
  const [likeliest, ...alternatives] = reader.listVariants(command);
  const guesses = reader.listGuesses([likeliest, ...alternatives]);
  if (guesses.length > 0) void submitEnvelope(createTypedTextsEnvelope("guesses", guesses));
  const createEnvelope = (variant: unknown) =>
    createCommandEnvelope(content.mapper.game, reader.seat, id, variant, options);
  const envelope = combineEnvelopes(createEnvelope(likeliest), alternatives.map(createEnvelope));
  const typedName = reader.findTypedName(command);
  const envelopes = typedName ? chainEnvelopes(envelope, createTypedTextsEnvelope("names", [typedName])) : [envelope];
  const [refusal = null] = await Promise.all(envelopes.map(submitEnvelope));
  return refusal && content.withGuesses(guesses).translateValue(refusal, reader.language);
}

/** Previews a command in its stored form, and translates the result. */
export function previewTranslated(
  reader: CommandReader,
  command: unknown,
  preview: (command: unknown) => Preview,
): Preview {
  const variants = reader.listVariants(command);
  const results = variants.map((variant) => preview(variant));
  const result = results.find((candidate) => !isRejected(candidate)) ?? (results[0] as Preview);
  return reader.translator.content.withGuesses(reader.listGuesses(variants)).translateValue(result, reader.language);
}

/** Decides the variants of one command in order until one is accepted. Otherwise the first one's refusal stands. */
function combineEnvelopes(first: CommandEnvelope, alternatives: readonly CommandEnvelope[]): CommandEnvelope {
  if (alternatives.length === 0) return first;
  return {
    ...first,
    *decide(...decideArguments) {
      const firstResult = yield* first.decide(...decideArguments);
      for (const alternative of isRejected(firstResult) ? alternatives : []) {
        const result = yield* alternative.decide(...decideArguments);
        if (!isRejected(result)) return result;
      }
      return firstResult;
    },
  };
}

/** Returns envelopes for one batch, of which the second is refused unless the first is accepted. */
function chainEnvelopes(first: CommandEnvelope, second: CommandEnvelope): CommandEnvelope[] {
  let isAccepted = false;
  function* decideFirst(...decideArguments: Parameters<CommandEnvelope["decide"]>) {
    const result = yield* first.decide(...decideArguments);
    isAccepted = !isRefusal(result);
    return result;
  }
  const validate = async () => (isAccepted ? null : createRefusal("refusal.notDue"));
  return [
    { ...first, decide: decideFirst },
    { ...second, validate },
  ];
}

function createTypedTextsEnvelope(list: keyof TypedTexts, texts: readonly string[]): CommandEnvelope {
  return {
    id: generateId(),
    seat: MAGISTER,
    decide: (table, commandContext) => createStep(() => recordTypedTexts(table, commandContext, list, texts)),
  };
}
