import { addNpcGroup } from "../../../../engine/characters/naming.ts";
import { resolveHero } from "../../../../engine/characters/presets.ts";
import { assertNoRefusal } from "../../../../engine/refusal.ts";
import { toRefusal } from "../../../../engine/validation/issues.ts";
import { buildTrait, DEFAULT_POOL_SCORE, listCreationIssues, STARTING_DETERMINATION } from "../character/creation.ts";
import { getDieLevel } from "../dice.ts";
import type { TrinityHandlerContext } from "../handler-context.ts";
import type { CharacterDesign, CommandOf, PoolDesign } from "../schemas.ts";
import { APPROACHES, ATTRIBUTES, buildRecord, type Character } from "../state.ts";

function buildCharacter(
  { decision }: TrinityHandlerContext,
  design: Partial<CharacterDesign>,
  role: Partial<Character>,
): Character {
  const { name = "", background = "", central = false, resources = [], hindrances = [] } = design;
  const approaches = buildRecord(APPROACHES, (approach) => design[approach] ?? DEFAULT_POOL_SCORE);
  return {
    id: decision.generateId(),
    name,
    background,
    npc: false,
    seat: null,
    hidden: false,
    side: "heroes",
    central,
    isPool: false,
    approaches,
    scores: { ...approaches },
    attributes: buildRecord(ATTRIBUTES, (attribute) => (design[attribute] ? getDieLevel(design[attribute]) : 0)),
    stress: buildRecord(ATTRIBUTES, () => 0),
    determination: design.determination ?? (role.npc ? 0 : STARTING_DETERMINATION),
    traits: [...resources, ...hindrances].map((trait) => ({ id: decision.generateId(), ...buildTrait(trait) })),
    out: false,
    retired: false,
    ...role,
  };
}

export function createCharacter(context: TrinityHandlerContext, command: CommandOf<"createCharacter">): void {
  const role = context.resolveHeroRole(command.seat);
  context.assertCapacity(false);
  const { design, fields, isWaived } = resolveHero(context, command);
  assertNoRefusal(toRefusal(listCreationIssues(design, !isWaived)));
  context.emit({ type: "characterAdded", character: buildCharacter(context, design, { ...role, ...fields }) });
}

/** `cast` lists everyone who will be in the scene. The new NPCs are appended to it. */
export function addNpcs(
  context: TrinityHandlerContext,
  command: Omit<CommandOf<"addNpcs">, "type">,
  cast = [...context.state.characters],
): void {
  const { character: design, side = "foes" } = command;
  assertNoRefusal(toRefusal(listCreationIssues(design, design.central ?? false)));
  addNpcGroup(context, command, cast, (role) => buildCharacter(context, design, { ...role, side }));
}

/** Adds a story guide's pool as a character, and returns its id. */
export function addPoolCharacter(
  context: TrinityHandlerContext,
  { name, dice, force, grace, speed }: PoolDesign,
): string {
  const resources = dice.map((die) => ({ name, kind: "personal", die }) as const);
  const role = { npc: true, side: "foes", isPool: true } as const;
  const character = buildCharacter(context, { name, force, grace, speed, resources }, role);
  context.emit({ type: "characterAdded", character });
  return character.id;
}
