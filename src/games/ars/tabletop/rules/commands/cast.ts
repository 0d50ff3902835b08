import { addNpcGroup } from "../../../../../engine/characters/naming.ts";
import { resolveHero } from "../../../../../engine/characters/presets.ts";
import { assertNoRefusal, refuse } from "../../../../../engine/refusal.ts";
import { toRefusal } from "../../../../../engine/validation/issues.ts";
import { fitDesignToBudget, getSeatBudget, validateCreation } from "../creation.ts";
import { MAGISTER_ONLY_FIELDS } from "../design.ts";
import { isNameKnown } from "../fog/state.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import { createItem } from "../items.ts";
import type { CommandOf, FieldsOf } from "../schemas.ts";
import { assessStartingGear } from "../shop.ts";
import { type Character, type CharacterDesign, FOES, PARTY } from "../state.ts";
import { Placement } from "./placement.ts";
import { readItemLibrary } from "./shopping.ts";

function buildCharacter(context: ArsHandlerContext, design: CharacterDesign, role: Partial<Character>): Character {
  const { name, corpus, celeritas, animus, background = "", items = [] } = design;
  context.assertSupported(design);
  const rulesetFields = context.ruleset.buildExtraFields?.(design, context.state.options);
  const { hitPoints, mana, coins } = context.ruleset.computeDerived({ ...design, ...rulesetFields });
  const { generateId } = context.decision;
  return {
    id: generateId(),
    name,
    background,
    corpus,
    celeritas,
    animus,
    npc: false,
    seat: null,
    side: PARTY,
    hidden: false,
    dead: false,
    hitPoints,
    mana,
    coins: design.coins ?? coins,
    overrides: {},
    items: items.map((item) => createItem(item, generateId())),
    effects: [],
    modifiers: [],
    held: [],
    at: null,
    span: 1,
    turnTaken: 0,
    ...rulesetFields,
    ...role,
  };
}

export function createCharacter(context: ArsHandlerContext, command: CommandOf<"createCharacter">): void {
  const { ruleset, state, isMagister } = context;
  const role = context.resolveHeroRole(command.seat);
  const budget = getSeatBudget(role.seat, state.options.points, state.budgets);
  const { design, presetDesign, fields, isWaived, isSetByPlayer } = resolveHero(context, command, (preset) =>
    fitDesignToBudget(ruleset, preset, command.points ?? budget),
  );
  const { points = design.points ?? budget } = command;
  if (!isMagister && (command.at || MAGISTER_ONLY_FIELDS.some(isSetByPlayer))) refuse("refusal.magisterOnly");
  if (!isMagister && !isWaived && points !== budget) refuse("ars.refusal.budget", { points: budget });
  context.assertCapacity(false);
  // Precedes the creation rules, whose issues may only be consequences of an unsupported field.
  context.assertSupported(design);
  const { issues = [], ...gear } = isMagister
    ? {}
    : assessStartingGear(ruleset, state.options, design, readItemLibrary(context), presetDesign?.items);
  assertNoRefusal(toRefusal([...(isWaived ? [] : validateCreation(ruleset, design, points)), ...issues]));

  const character = buildCharacter(context, { ...design, ...gear }, { ...role, ...fields });
  character.at = new Placement(state.scene.grid, state.characters, state.things).allocateSpace(character, command.at);
  context.emit({ type: "characterAdded", character });
}

/** Overrides the table's Creation Points for one seat. `points: null` removes the override. */
export function grantPoints(context: ArsHandlerContext, { seat, points }: CommandOf<"grantPoints">): void {
  context.emit({ type: "budgetSet", seat: context.requirePlayerSeat(seat), points });
}

export function addNpcs(context: ArsHandlerContext, command: CommandOf<"addNpcs">): void {
  const { scene, characters, things } = context.state;
  addNpcsToCast(context, command, [...characters], new Placement(scene.grid, characters, things));
}

/** Adds NPCs to `cast`, the list of all characters that will be in the scene. */
export function addNpcsToCast(
  context: ArsHandlerContext,
  npcs: FieldsOf<"addNpcs">,
  cast: Character[],
  placement: Placement,
): void {
  // Under fog each is added unseen, and `settleFog` shows those that are in the party's sight.
  const isUnseen = npcs.hidden === false && placement.grid?.fog === true;
  const createNpc = (role: Partial<Character>) => {
    const character = buildCharacter(context, npcs.character, { ...role, side: npcs.side ?? FOES });
    character.span = npcs.span ?? character.span;
    // An NPC with Corpus 0 has 0 hit points and would die immediately.
    if (character.hitPoints === 0) Object.assign(character, { hitPoints: 1, overrides: { hitPoints: 1 } });
    character.at = placement.allocateSpace({ ...character, hidden: character.hidden && !isUnseen }, npcs.at);
    if (isUnseen) Object.assign(character, { unseen: "undiscovered", groupName: npcs.character.name });
    return character;
  };
  addNpcGroup(context, isUnseen ? { ...npcs, hidden: true } : npcs, cast, createNpc, isNameKnown);
}
