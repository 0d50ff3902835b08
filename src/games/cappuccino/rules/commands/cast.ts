import { addNpcGroup } from "../../../../engine/characters/naming.ts";
import { resolveHero } from "../../../../engine/characters/presets.ts";
import { assertNoRefusal } from "../../../../engine/refusal.ts";
import { toRefusal } from "../../../../engine/validation/issues.ts";
import { listStartingObjects, validatePhrases } from "../creation.ts";
import type { CappuccinoHandlerContext } from "../handler-context.ts";
import type { CommandOf, FieldsOf } from "../schemas.ts";
import { ACTIONS_PER_TURN, type Character, type CharacterDesign } from "../state.ts";

function buildCharacter(
  context: CappuccinoHandlerContext,
  design: CharacterDesign,
  role: Partial<Character>,
): Character {
  return {
    id: context.decision.generateId(),
    name: design.name,
    background: design.background ?? "",
    npc: false,
    seat: null,
    hidden: false,
    health: "perfect",
    actions: ACTIONS_PER_TURN,
    phrases: design.phrases.map((phrase) => context.createPhrase(phrase)),
    objects: listStartingObjects(design).map((object) => context.createObject(object, true)),
    ...role,
  };
}

export function createCharacter(context: CappuccinoHandlerContext, command: CommandOf<"createCharacter">): void {
  const role = context.resolveHeroRole(command.seat);
  context.assertCapacity(false);
  const { design, fields, isWaived } = resolveHero(context, command);
  const violation = toRefusal(validatePhrases(design.phrases));
  if (!isWaived) assertNoRefusal(violation);
  const character = buildCharacter(context, design, { ...role, ...fields });
  context.emit({ type: "characterAdded", character });
  if (violation) context.emit({ type: "rulesWaived", who: character.id });
}

export function addNpcs(context: CappuccinoHandlerContext, command: CommandOf<"addNpcs">): void {
  addExtrasToCast(context, command, [...context.state.characters]);
}

/** Adds extras to `cast`, the list of all characters that will be in the scene. */
export function addExtrasToCast(
  context: CappuccinoHandlerContext,
  extras: FieldsOf<"addNpcs">,
  cast: Character[],
): void {
  const { character: design, waive } = extras;
  if (!waive) assertNoRefusal(toRefusal(validatePhrases(design.phrases, true)));
  addNpcGroup(context, extras, cast, (role) => buildCharacter(context, design, role));
}
