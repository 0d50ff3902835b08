import { getMember } from "../../../../engine/characters/cast-index.ts";
import { evolveCast, isCastEvent } from "../../../../engine/characters/events.ts";
import { getById, omitById } from "../../../../engine/lookup.ts";
import type { ArsEvent, CharacterEvent, TestedEvent } from "./events.ts";
import { evolveMap } from "./evolve-map.ts";
import { type ArsState, type Character, getTargetById, type Item, type Test, type Thing } from "./state.ts";

/** Applies `event`. The events of an ordinary turn come first, since a `switch` compares its cases in order. */
export function evolve(state: ArsState, event: ArsEvent): void {
  const { fight, characters } = state;
  switch (event.type) {
    case "actionSpent": {
      const character = getMember(characters, event.who);
      if (event.held) character.held = character.held.filter((action) => action !== event.action);
      else if (fight) fight.spent = event.action;
      return;
    }
    case "tested":
      if (!event.secret && event.purpose.kind !== "help" && !("alone" in event.purpose)) storeTest(state, event);
      return;
    case "damageDealt": {
      const character = getMember(characters, event.who);
      for (const { item, points } of event.armour) wearArmour(character, item, points);
      character.hitPoints -= event.hitPoints;
      return;
    }
    case "turnEnded": {
      const character = getMember(characters, event.who);
      if (fight) fight.turn = null;
      character.held = event.held;
      character.effects = event.effects;
      return;
    }
    case "turnStarted": {
      const character = getMember(characters, event.who);
      if (!fight) return;
      fight.turn = character.id;
      fight.spent = 0;
      character.turnTaken = fight.round;
      return;
    }
    case "moved":
      getMember(characters, event.who).at = event.to;
      // A search applies only to the spaces around the position where it was rolled.
      state.requests = state.requests.filter((request) => request.kind !== "search" || request.who !== event.who);
      return;
    default:
      evolveOther(state, event);
  }
}

type FrequentType = "actionSpent" | "tested" | "damageDealt" | "turnEnded" | "turnStarted" | "moved";

function evolveOther(state: ArsState, event: Exclude<ArsEvent, { type: FrequentType }>): void {
  const { fight } = state;
  switch (event.type) {
    // Undo can skip these two events, so their character may no longer exist.
    case "modifiersCleared":
      for (const character of state.characters) if (character.id === event.who) character.modifiers = [];
      return;
    case "contestSettled":
      return;

    case "fightStarted":
      state.fight = { round: 0, turn: null, spent: 0 };
      pruneTests(state, () => true);
      return;
    case "fightEnded":
      state.fight = null;
      for (const character of state.characters) {
        character.held = [];
        character.turnTaken = 0;
        if (character.unseen === "fighting") character.unseen = "idle";
      }
      pruneTests(state, () => true);
      return;
    case "roundStarted":
      if (fight) fight.round = event.round;
      pruneTests(state, (test) => test.round < event.round - 1);
      return;

    case "helped": {
      const test = getById(state.tests, event.test);
      // Replace the test, since copies of a state share their tests.
      state.tests = state.tests.with(state.tests.indexOf(test), {
        ...test,
        helpers: [...test.helpers, event.helper],
        help: test.help + event.change,
        outcome: event.outcome,
        best: Math.max(test.best, event.outcome.total),
      });
      return;
    }
    case "requestMade":
      state.requests = [...state.requests, event.request];
      return;
    case "requestClosed":
      state.requests = omitById(state.requests, event.request);
      return;

    case "budgetSet": {
      const { seat, points } = event;
      state.budgets = state.budgets.filter((budget) => budget.seat !== seat);
      if (points !== null) state.budgets.push({ seat, points });
      return;
    }

    case "sceneOpened":
      state.scene = event.scene;
      state.characters = state.characters.filter(({ id }) => event.cast.includes(id));
      Object.assign(state, { things: [], tests: [], requests: [] });
      return;
    case "sceneDescribed": {
      // `event.setting` omits a removed picture or icon.
      const { picture: _picture, icon: _icon, ...scene } = state.scene;
      state.scene = { ...scene, ...event.setting };
      return;
    }
    case "gridSet":
      state.scene = { ...state.scene, grid: event.grid, tileSourceId: event.tileSourceId };
      if (!event.grid) state.requests = state.requests.filter(({ kind }) => kind !== "search");
      return;
    case "doorChanged":
    case "spacesExplored":
    case "spacesObscured":
    case "sightChanged":
      state.scene = evolveMap(state.scene, event);
      return;
    case "thingConcealed":
      updateThing(state, event.thing, { hidden: true, unseen: "unexplored" });
      return;
    case "placed":
      getTargetById(state, event.what).at = event.at;
      return;
    case "thingAdded":
      state.things.push(event.thing);
      return;
    case "thingRevealed": {
      const { unseen: _unseen, ...thing } = getById(state.things, event.thing);
      // Move it to the end: an earlier index would leak when it was added.
      state.things = [...omitById(state.things, event.thing), { ...thing, hidden: false }];
      return;
    }
    case "thingRemoved":
      removeThing(state, event.thing);
      return;
    case "storyEnded":
      state.ending = event.ending;
      state.requests = [];
      return;
    case "storyResumed":
      state.ending = null;
      return;
    default:
      if (isCastEvent(event))
        evolveCast(state, event, (character) => {
          clearCharacterReferences(state, character);
          delete character.unseen;
        });
      else evolveCharacter(state, getMember(state.characters, event.who), event);
  }
}

type CharacterChangeEvent = Exclude<CharacterEvent, { type: FrequentType | "modifiersCleared" | "contestSettled" }>;

function evolveCharacter(state: ArsState, character: Character, event: CharacterChangeEvent): void {
  const { fight } = state;
  switch (event.type) {
    case "sideChanged":
      character.side = event.side;
      return;
    case "powersSet":
      character.powers = event.powers;
      return;
    case "coinsAwarded":
      character.coins += event.change;
      return;
    case "valueSet":
      character[event.field] = event.value;
      return;
    case "derivedSet":
      if (event.value === null) delete character.overrides[event.field];
      else character.overrides[event.field] = event.value;
      return;

    case "turnMissed":
      character.turnTaken = fight?.round ?? 0;
      return;
    case "actionsSet":
      if (fight) fight.spent = event.spent ?? fight.spent;
      character.held = event.held;
      return;
    case "orderChanged":
      state.characters = omitById(state.characters, character.id).flatMap((other) =>
        other.id === event.before ? [character, other] : other,
      );
      return;
    case "modifierGranted":
      character.modifiers.push(event.modifier);
      return;

    case "characterSighted":
      // Move a newcomer to the end, as when it is revealed.
      if (character.unseen === "undiscovered")
        state.characters = [...omitById(state.characters, character.id), character];
      character.hidden = false;
      delete character.unseen;
      delete character.groupName;
      return;
    case "characterConcealed":
      clearTestReferences(state, character);
      character.hidden = true;
      character.unseen = event.unseen;
      return;
    case "trapSprung":
      updateThing(state, event.thing, { trap: { ...getById(state.things, event.thing).trap, sprung: true } });
      return;

    case "healed":
      character.hitPoints += event.hitPoints;
      return;
    case "rested":
      character.hitPoints += event.hitPoints;
      character.mana += event.mana;
      for (const { item, points } of event.armour ?? []) wearArmour(character, item, -points);
      character.held = [];
      return;
    case "died":
      clearCharacterReferences(state, character);
      character.dead = true;
      character.effects = [];
      character.modifiers = [];
      return;
    case "revived":
      character.dead = false;
      return;
    case "effectStarted":
      character.effects = [...character.effects, event.effect];
      return;
    case "effectEnded":
      character.effects = omitById(character.effects, event.effect);
      return;

    case "itemGained":
      character.items.push(event.item);
      character.coins -= event.price ?? 0;
      return;
    case "itemChanged":
      character.items = character.items.map((item) => (item.id === event.item.id ? event.item : item));
      return;
    case "itemRemoved":
      takeItem(character, event.item);
      return;
    case "itemEquipped":
      getById(character.items, event.item).equipped = event.equipped;
      return;
    case "itemGiven":
      getMember(state.characters, event.to).items.push(takeItem(character, event.item));
      return;
    case "itemDropped": {
      const item = takeItem(character, event.item);
      const thing: Thing = { id: item.id, name: item.name, at: event.at, hidden: event.hidden, item };
      if (event.hidden && character.unseen) thing.unseen = "dropped";
      state.things.push(thing);
      return;
    }
    case "itemPickedUp": {
      const { item } = getById(state.things, event.thing);
      if (item) character.items.push({ ...item, equipped: false });
      removeThing(state, event.thing);
      return;
    }
    case "itemUsed":
    case "manaSpent":
      character.mana -= event.mana;
      return;

    case "limitWaived":
    case "mishapDescribed":
    case "spacesExamined":
      return;
    default:
      event satisfies never;
  }
}

/** Replaces the item, since copies of a state share their items. */
function wearArmour(character: Character, id: string, points: number): void {
  const item = getById(character.items, id);
  character.items = character.items.with(character.items.indexOf(item), {
    ...item,
    armourLeft: item.armourLeft - points,
  });
}

function takeItem(character: Character, id: string): Item {
  const item = getById(character.items, id);
  character.items = omitById(character.items, id);
  return { ...item, equipped: false };
}

/** Replaces the thing, since copies of a state share their things. */
function updateThing(state: ArsState, id: string, changes: Partial<Thing>): void {
  state.things = state.things.map((thing) => (thing.id === id ? { ...thing, ...changes } : thing));
}

function removeThing(state: ArsState, id: string): void {
  state.things = omitById(state.things, id);
  state.tests = state.tests.filter(({ purpose }) => !("target" in purpose && purpose.target === id));
}

/** Clears the turn, held actions, requests and tests that refer to `character`, when it dies or is hidden. */
function clearCharacterReferences(state: ArsState, character: Character): void {
  if (state.fight?.turn === character.id) state.fight.turn = null;
  character.held = [];
  clearTestReferences(state, character);
}

function clearTestReferences(state: ArsState, character: Character): void {
  const refersToCharacter = (record: object) =>
    ("target" in record && record.target === character.id) || ("against" in record && record.against === character.id);
  state.requests = state.requests.filter((request) => request.who !== character.id && !refersToCharacter(request));
  state.tests = state.tests.filter((test) => test.who !== character.id && !refersToCharacter(test.purpose));
}

function storeTest(state: ArsState, { id, who, attitude, purpose, approach, outcome }: TestedEvent): void {
  const round = state.fight?.round ?? 0;
  // Outside rounds, each character's latest test replaces the window of "this round or the last".
  if (!state.fight) pruneTests(state, (test) => test.who === who);
  const openingTest = purpose.kind === "contest" ? state.tests.find((test) => test.id === purpose.rival) : undefined;
  if (openingTest?.purpose.kind === "contest") openingTest.purpose.rival = id;
  const best = Math.max(-1, outcome.total);
  const rolled = outcome.total;
  state.tests.push({ id, who, attitude, purpose, approach, rolled, help: 0, outcome, best, helpers: [], round });
}

/** Removes tests matching `isStale`, except the opening test of an unanswered contest. */
function pruneTests(state: ArsState, isStale: (test: Test) => boolean): void {
  const retainedTests: Test[] = [];
  for (const test of state.tests) if (!isStale(test) || isAwaited(state, test)) retainedTests.push(test);
  state.tests = retainedTests;
}

function isAwaited({ requests }: ArsState, { id }: Test): boolean {
  for (const request of requests) if (request.kind === "contest" && request.test === id) return true;
  return false;
}
