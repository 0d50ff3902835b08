import { ok } from "node:assert";
import { MAGISTER } from "../../../../engine/audience.ts";
import type { PropertyTestConfig } from "../../../../engine/testing/property-config.ts";
import { subtractSet } from "../../../../map/space-set.ts";
import { getFog, isExplorer, isOnSpaces } from "../rules/fog/state.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { ArsState, Character } from "../rules/state.ts";
import { isInTurnOrder } from "../rules/turn-order.ts";
import { generateMove, PLAYERS } from "./command-generators.ts";
import { createDungeonScene } from "./dungeon.ts";
import { checkOffers } from "./offers.ts";
import { listAllGear, type RulesetFixture } from "./ruleset-fixture.ts";
import { createSecrets } from "./secrets.ts";

/** Matches the command types that depend on the current turn, in either tabletop ruleset. */
const TURN_COMMANDS =
  /^(test|attack|contest|help|search|examine|move|run|rest|hold|use|cast|(un)?equip|give|pickUp|drop|(open|close)Door|pickLock|teach|learn|moveUp|\w+Turn)$/;

const listDisabledCommands = (ruleset: Ruleset) => [
  ...(ruleset.holdableActions.length > 0 ? [] : ["hold"]),
  ...(ruleset.searchesByRadius ? ["examine"] : []),
  ...(ruleset.hasImprovisedMagic ? [] : ["cast", "mishap"]),
  ...(ruleset.hasPowers ? [] : ["setPowers", "revealPower"]),
];

export const createTabletopPropertyConfig = (fixture: RulesetFixture): PropertyTestConfig<ArsState> => ({
  game: fixture.game,
  players: PLAYERS,
  disabledCommands: listDisabledCommands(fixture.ruleset),
  generateMove: (state, random) => generateMove(fixture, state, random),
  secrets: { ...createSecrets(fixture), ...fixture.secrets },
  properties: { "offers exactly the commands that it accepts": (table, random) => checkOffers(fixture, table, random) },

  setUp(table, random) {
    if (fixture.options) table.sendAsMagister({ type: "setOptions", options: fixture.options });
    table.sendAsMagister({
      type: "openScene",
      ...(random.isOneIn(3) ? createDungeonScene(fixture, random) : random.pick(fixture.scenes)),
    });
    for (const seat of ["ann", "bob", undefined]) {
      const hero = random.pick(Object.values(fixture.heroes));
      const items = [...hero.items, random.pick(listAllGear(fixture).filter(({ turns, bonus }) => turns && bonus > 0))];
      table.sendAsMagister({ type: "createCharacter", character: { ...hero, items }, seat });
    }
    if (!random.isOneIn(3)) table.sendAsMagister({ type: "startFight" });
  },

  getSituation({ fight, ending }, { command }) {
    if (/^(end|resume)Story$/.test(command.type)) return ending;
    if (/^(start|end)Fight$/.test(command.type)) return fight !== null;
    const isTurnBound = TURN_COMMANDS.test(command.type) || "spent" in command;
    return isTurnBound && [fight?.round, fight?.turn];
  },

  getProgressMove({ fight, ending, characters }) {
    const toMagisterMove = (command) => ({ seat: MAGISTER, command });
    if (fight) return toMagisterMove({ type: "playTurn", who: fight.turn });
    if (ending === "success") return toMagisterMove({ type: "resumeStory" });
    if (!ending && characters.some(({ dead, hidden }) => !dead && !hidden))
      return toMagisterMove({ type: "startFight" });
    return toMagisterMove({ type: "createCharacter", character: Object.values(fixture.heroes)[0] });
  },

  clearOnSceneChange({ characters }) {
    for (const character of characters) delete character.lesson;
  },

  checkInvariants(state) {
    const { characters, things, fight, tests, requests, ending } = state;
    for (const character of characters) checkCharacter(fixture, state, character);
    fixture.checkInvariants?.(state);
    const ids = [...characters, ...things, ...characters.flatMap(({ items }) => items)].map(({ id }) => id);
    ok(new Set(ids).size === ids.length, "ids are unique");

    checkFog(state);

    const isActive = (id) =>
      characters.some((character) => character.id === id && !character.dead && !character.hidden);
    const isFighting = (id) => characters.some((character) => character.id === id && isInTurnOrder(character));
    ok(
      !fight || (isFighting(fight.turn) && fight.round >= 1 && fight.spent <= 3),
      "the active character is in the turn order",
    );
    ok(!fight || !ending, "there is no fight after the story ends");
    for (const { who, purpose } of tests) {
      const targetId = purpose.door ? who : (purpose.target ?? purpose.against ?? who);
      ok(
        isActive(who) && (isActive(targetId) || things.some(({ id, hidden }) => id === targetId && !hidden)),
        "open tests refer to active entities",
      );
    }
    for (const request of requests) {
      ok(
        characters.some(({ id, dead }) => id === request.who && !dead),
        "requests refer to living characters",
      );
      ok(request.kind !== "contest" || tests.some(({ id }) => id === request.test), "a contest keeps its first test");
    }
    const heroes = characters.filter(({ npc }) => !npc);
    if (heroes.length > 0 && ending !== "success") {
      ok((ending === "defeat") === heroes.every(({ dead }) => dead), "defeat is every hero dead");
    }
  },
});

function checkFog({ scene, characters, things, fight }: ArsState) {
  const fog = getFog(scene);
  ok(!fog || subtractSet(fog.visible, fog.explored).length === 0, "visible spaces are explored");
  for (const character of characters) {
    const isInView = isExplorer(character) || isOnSpaces(fog?.visible, character);
    ok(character.hidden || isInView, "a creature is shown only while it is visible");
    ok(!character.unseen || (character.hidden && !isInView), "the fog conceals only what is out of sight");
    ok(fight || character.unseen !== "fighting", "nobody fights outside a fight");
  }
  ok(
    things.every((thing) => thing.hidden || isOnSpaces(fog?.explored, thing)),
    "a thing is shown only on an explored space",
  );
}

function checkCharacter(
  { getMaxima: max }: RulesetFixture,
  { scene: { grid }, fight }: ArsState,
  character: Character,
) {
  const { hitPoints, mana, overrides, held, at } = character;
  ok(hitPoints >= 0 && hitPoints <= (overrides.hitPoints ?? max(character).hitPoints), "hit points are within bounds");
  ok(mana >= 0 && mana <= (overrides.mana ?? max(character).mana), "Mana is within bounds");
  ok(character.coins >= 0, "coins are non-negative");
  ok(character.dead === (hitPoints === 0), "death is 0 hit points");
  ok(
    !character.dead || character.items.length + held.length + character.effects.length === 0,
    "dead characters have no items, held actions or effects",
  );
  ok(["", "2", "3", "2,3"].includes(held.join()) && (fight || held.length === 0), "held actions are legal");
  ok(
    character.items.every(({ armour = 0, armourLeft }) => armourLeft >= 0 && armourLeft <= armour),
    "armourLeft is between 0 and armour",
  );
  ok(
    character.effects.every(({ turns = 1 }) => turns > 0),
    "expired effects are removed",
  );
  ok(!character.hidden || (character.npc && character.seat === null), "only the Magister's NPCs hide");
  if (!grid) ok(at === null, "positions are null without a grid");
  else if (!character.dead) ok(at && at.x < grid.width && at.y < grid.height, "living characters are on the grid");
}
