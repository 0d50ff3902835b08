import { castHandlers } from "../../../../engine/characters/handlers.ts";
import { addNpcGroup } from "../../../../engine/characters/naming.ts";
import { resolveHero } from "../../../../engine/characters/presets.ts";
import { assertNoRefusal, refuse } from "../../../../engine/refusal.ts";
import { EMPTY_SETTING, hasSettingChanges, mergeSetting } from "../../../../engine/scenes/setting.ts";
import { toRefusal } from "../../../../engine/validation/issues.ts";
import { validateSheet } from "../characteristics.ts";
import { fitToOptions } from "../fit-to-options.ts";
import type { ArcHandlerContext } from "../handler-context.ts";
import { buildConditionEvents, buildOpeningEvents } from "../marks.ts";
import type { CommandOf, FieldsOf } from "../schemas.ts";
import type { Character, CharacterDesign } from "../state.ts";

const resolveImportance = (context: ArcHandlerContext, name: string | null | undefined) =>
  name ? context.requireRow(context.state.options.importances, name).name : null;

function buildCharacter(context: ArcHandlerContext, design: CharacterDesign, role: Partial<Character>): Character {
  assertNoRefusal(toRefusal(validateSheet(design)));
  const { name, background = "", characteristics } = design;
  const importance = resolveImportance(context, design.importance);
  const defaults = { npc: false, seat: null, hidden: false, conditions: [], openings: [] };
  return { id: context.decision.generateId(), name, background, characteristics, importance, ...defaults, ...role };
}

export function createCharacter(context: ArcHandlerContext, command: CommandOf<"createCharacter">): void {
  const role = context.resolveHeroRole(command.seat);
  const { design, fields, isSetByPlayer } = resolveHero(context, command, (preset) =>
    fitToOptions(preset, context.state.options),
  );
  if (isSetByPlayer("importance")) refuse("arc.refusal.importance");
  context.assertCapacity(false);
  context.emit({ type: "characterAdded", character: buildCharacter(context, design, { ...role, ...fields }) });
  context.syncPack();
}

export function claimCharacter(context: ArcHandlerContext, command: CommandOf<"claimCharacter">): void {
  castHandlers.claimCharacter(context, command);
  context.syncPack();
}

/** `cast` holds every character that will be in the scene. The new NPCs are appended to it. */
export function addNpcs(
  context: ArcHandlerContext,
  npcs: FieldsOf<"addNpcs">,
  cast = [...context.state.characters],
): void {
  addNpcGroup(context, npcs, cast, (role) => buildCharacter(context, npcs.character, role));
}

export function editSheet(context: ArcHandlerContext, command: CommandOf<"editSheet">): void {
  const character = context.requireCharacter(command.who);
  const { characteristics = character.characteristics } = command;
  assertNoRefusal(toRefusal(validateSheet({ characteristics })));
  const importance =
    command.importance === undefined ? character.importance : resolveImportance(context, command.importance);
  context.emit({ type: "sheetEdited", who: character.id, characteristics, importance });
}

export function addCondition(
  context: ArcHandlerContext,
  { who, name, final = false }: CommandOf<"addCondition">,
): void {
  context.events.push(...buildConditionEvents(context.requireCharacter(who), { name, final }, context.state.panels));
}

export function liftCondition(context: ArcHandlerContext, command: CommandOf<"liftCondition">): void {
  const character = context.requireCharacter(command.who);
  context.emit({
    type: "conditionLifted",
    who: character.id,
    name: context.requireRow(character.conditions, command.name).name,
  });
}

export function addOpening(context: ArcHandlerContext, command: CommandOf<"addOpening">): void {
  const { who, name, value = context.state.options.opening } = command;
  context.events.push(...buildOpeningEvents(context.requireCharacter(who), { name, value }));
}

export function closeOpening(context: ArcHandlerContext, command: CommandOf<"closeOpening">): void {
  const character = context.requireCharacter(command.who);
  context.emit({
    type: "openingClosed",
    who: character.id,
    name: context.requireRow(character.openings, command.name).name,
  });
}

/**
 * Removes the GM's visible NPCs unless `keepNpcs` is set. Hidden NPCs are retained, since they were prepared for later.
 */
export function openScene(context: ArcHandlerContext, command: CommandOf<"openScene">): void {
  const { factors = [], npcs = [], keepNpcs } = command;
  const cast: Character[] = [];
  for (const character of context.state.characters) {
    if (keepNpcs || !character.npc || character.hidden || character.seat !== null) cast.push(character);
    else context.emit({ type: "characterRemoved", who: character.id });
  }
  context.emit({ type: "sceneOpened", scene: { ...mergeSetting(EMPTY_SETTING, command), factors } });
  for (const group of npcs) addNpcs(context, group, cast);
}

export function describeScene(context: ArcHandlerContext, command: CommandOf<"describeScene">): void {
  const { scene } = context.state;
  if (!command.factors && !hasSettingChanges(scene, command)) return;
  const factors = command.factors ?? scene.factors;
  context.emit({ type: "sceneDescribed", scene: { ...mergeSetting(scene, command), factors } });
}
