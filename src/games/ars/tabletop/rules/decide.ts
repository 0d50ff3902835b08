import { dispatchCommand, type Handlers } from "../../../../engine/characters/handler-context.ts";
import { castHandlers, playerCastHandlers } from "../../../../engine/characters/handlers.ts";
import { applyAndSettle, type DecisionContext } from "../../../../engine/game.ts";
import { getById } from "../../../../engine/lookup.ts";
import { assertNoRefusal, catchRefusal, type Refusal, refuse } from "../../../../engine/refusal.ts";
import { cloneAsJson } from "../../../../util/json-clone.ts";
import * as cast from "./commands/cast.ts";
import { addCondition } from "./commands/conditions.ts";
import * as doors from "./commands/doors.ts";
import * as fog from "./commands/fog.ts";
import * as gear from "./commands/gear.ts";
import { handleMove } from "./commands/movement.ts";
import * as overrides from "./commands/overrides.ts";
import * as requests from "./commands/requests.ts";
import * as scene from "./commands/scene.ts";
import { handleBuy } from "./commands/shopping.ts";
import * as tests from "./commands/test-actions.ts";
import * as turns from "./commands/turns.ts";
import type { ArsEvent } from "./events.ts";
import { evolve } from "./evolve.ts";
import { validateOwnTurn } from "./guards.ts";
import { ArsHandlerContext } from "./handler-context.ts";
import { overrideMessage, resolveRuleset, type TableRuleset } from "./ruleset.ts";
import type { ArsCommand, CommandOf } from "./schemas.ts";
import { settle } from "./settle.ts";
import type { ArsState } from "./state.ts";
import { chooseNpcCommand } from "./tactics/npc-turn.ts";
import { findDropCommand } from "./tactics/tactics.ts";

/** Commands that a player may send for their own character. All others are Magister-only. */
const playerHandlers = {
  createCharacter: cast.createCharacter,
  ...playerCastHandlers,
  test: tests.handleTest,
  attack: tests.handleAttack,
  contest: tests.handleContest,
  help: tests.handleHelp,
  search: tests.handleSearch,
  examine: requests.handleExamine,
  answer: requests.handleAnswer,
  move: handleMove,
  rest: turns.handleRest,
  endTurn: turns.endTurn,
  use: gear.handleUse,
  equip: gear.handleEquip,
  unequip: gear.handleEquip,
  give: gear.handleGive,
  pickUp: gear.handlePickUp,
  drop: gear.handleDrop,
  buy: handleBuy,
  openDoor: doors.openDoor,
  closeDoor: doors.closeDoor,
  pickLock: doors.pickLock,
};

const sharedHandlers: Handlers<ArsHandlerContext, Exclude<ArsCommand, { type: "playTurn" }>> = {
  addNpcs: cast.addNpcs,
  grantPoints: cast.grantPoints,
  ...castHandlers,
  reveal: fog.revealCharacters,
  hide: fog.hideCharacter,
  paintFog: fog.paintFog,
  setDoor: doors.setDoor,
  addCondition,
  askForTest: requests.handleAskForTest,
  dismissRequest: requests.dismissRequest,
  grantModifier: requests.grantModifier,
  clearModifiers: requests.clearModifiers,
  startFight: turns.startFight,
  endFight: turns.endFight,
  giveTurn: turns.giveTurn,
  moveUp: turns.handleMoveUp,
  damage: overrides.handleDamage,
  heal: overrides.handleHeal,
  set: overrides.handleSet,
  award: overrides.handleAward,
  grantItem: overrides.grantItem,
  changeItem: overrides.changeItem,
  removeItem: overrides.removeItem,
  endEffect: overrides.endEffect,
  openScene: scene.openScene,
  describeScene: scene.describeScene,
  place: scene.handlePlace,
  addThing: scene.addThing,
  revealThing: scene.revealThing,
  removeThing: scene.removeThing,
  endStory: scene.endStory,
  resumeStory: scene.resumeStory,
  ...playerHandlers,
};

type DecideEvents = (
  state: ArsState,
  command: ArsCommand,
  decisionContext: DecisionContext,
  isAutomatic?: boolean,
) => ArsEvent[];

/** Builds `decide` for `ruleset` from the shared handlers and its own. */
export function createDecide(ruleset: TableRuleset) {
  const allPlayerHandlers = { ...playerHandlers, ...ruleset.playerHandlers };
  const allHandlers: Handlers<ArsHandlerContext, ArsCommand> = {
    ...sharedHandlers,
    ...ruleset.playerHandlers,
    ...ruleset.magisterHandlers,
    playTurn: (context, command) => handlePlayTurn(context, command, decideEvents),
  };
  const decideEvents: DecideEvents = (state, command, decisionContext, isAutomatic) => {
    const fields = command as Partial<CommandOf<"attack">>;
    const variant = resolveRuleset(ruleset, state.options);
    const context = new ArsHandlerContext(variant, state, decisionContext, fields.waive, isAutomatic);
    if (!context.isMagister && (fields.secret || fields.modifiers?.length)) refuse("refusal.magisterOnly");
    dispatchCommand(allHandlers, allPlayerHandlers, context, command);
    return context.events;
  };
  return (state: ArsState, command: ArsCommand, decisionContext: DecisionContext): ArsEvent[] | Refusal => {
    const result = catchRefusal(() => decideEvents(state, command, decisionContext));
    if (Array.isArray(result)) return result;
    return { ...result, refused: overrideMessage(resolveRuleset(ruleset, state.options), result.refused) };
  };
}

/** Plays the rest of a turn on a copy of the state, since each action depends on the previous outcome. */
function handlePlayTurn(context: ArsHandlerContext, command: CommandOf<"playTurn">, decideEvents: DecideEvents): void {
  const { ruleset, decision: decisionContext } = context;
  const character = context.requireLiving(command.who);
  assertNoRefusal(validateOwnTurn(context.state, character));
  // `evolve` replaces the grid and the fog rather than mutating them, and a shared grid keeps its cached terrain.
  const draft: ArsState = { ...cloneAsJson({ ...context.state, scene: null }), scene: { ...context.state.scene } };
  let isOver = false;
  while (!isOver && draft.fight?.turn === character.id) {
    const actor = getById(draft.characters, character.id);
    const nextCommand = findDropCommand(ruleset, actor) ?? chooseNpcCommand(ruleset, draft, actor);
    applyAndSettle(
      { settle },
      draft,
      decideEvents(draft, nextCommand, decisionContext, true),
      decisionContext,
      (events) => {
        context.events.push(...cloneAsJson(events));
        for (const event of cloneAsJson(events)) (ruleset.evolve ?? evolve)(draft, event);
        isOver ||= events.some(({ type }) => type === "turnEnded");
      },
    );
  }
}
