import { findDocument, type LibraryHero, listDocuments } from "../documents/documents.ts";
import { unmaskSecretEntries } from "../documents/secret-entries.ts";
import { findByReference } from "../lookup.ts";
import { refuse } from "../refusal.ts";
import type { CastHandlerContext } from "./handler-context.ts";
import type { CastMember } from "./member.ts";
import { createUniqueName } from "./naming.ts";
import { isWaivedByPreset } from "./preset-waiver.ts";

type HandlerContext = Pick<CastHandlerContext, "decision" | "isMagister" | "state">;
type PresetFields = Pick<CastMember, "preset" | "portrait" | "icon" | "secretAim">;

interface ResolvedHero<Design> {
  design: Design;
  presetDesign?: Design;
  /** What the character inherits from its preset. */
  fields: PresetFields;
  /** Whether the creation rules are waived, by the command or by a preset whose values are unchanged. */
  isWaived: boolean;
  /** Whether a player set `key` to a value other than the preset's. */
  isSetByPlayer(key: string): boolean;
}

/** A player cannot take a preset that a character in the cast has, whatever its name, since that would disclose its aim. */
function requirePreset({ decision, isMagister, state }: HandlerContext, reference: string): LibraryHero {
  const preset =
    findDocument(decision.personal, "libraryHero", reference) ??
    findByReference(listDocuments(decision.personal, "libraryHero"), reference) ??
    refuse("cast.noSuchPreset", { name: reference });
  if (!isMagister && state.characters.some((member) => member.preset === preset.id))
    refuse("cast.notFree", { who: preset.name });
  return preset;
}

/**
 * Resolves the `character` and `preset` of a `createCharacter`. Without `character`, the design is the preset's, passed
 * through `fitDesign`. A name that another hero has is numbered.
 */
export function resolveHero<Design extends { name: string }>(
  context: HandlerContext,
  { character, preset: reference, waive }: { character?: Design; preset?: string; waive?: boolean },
  fitDesign: (design: Design) => Design = (design) => design,
): ResolvedHero<Design> {
  const preset = reference === undefined ? undefined : requirePreset(context, reference);
  const presetDesign = preset?.design as Design | undefined;
  const design =
    (character && presetDesign ? unmaskSecretEntries(character, presetDesign) : character) ??
    (presetDesign && (preset?.waive ? presetDesign : fitDesign(presetDesign))) ??
    refuse("fault.missing", { field: "character" });
  const isSetByPlayer = (key: string) =>
    !context.isMagister && ![undefined, Reflect.get(presetDesign ?? {}, key)].includes(Reflect.get(design, key));
  const heroNames = context.state.characters.flatMap(({ npc, name }) => (npc ? [] : name));
  const namedDesign = { ...design, name: createUniqueName(design.name, heroNames) };
  if (!preset) return { design: namedDesign, fields: {}, isWaived: waive === true, isSetByPlayer };

  const { id, portrait, icon, secretAim } = preset;
  return {
    design: namedDesign,
    presetDesign,
    fields: { preset: id, ...(portrait && { portrait }), ...(icon && { icon }), ...(secretAim && { secretAim }) },
    isWaived: waive === true || isWaivedByPreset(preset, design),
    isSetByPlayer,
  };
}
