import { getMember } from "../../../engine/characters/cast-index.ts";
import { evolveCast, isCastEvent } from "../../../engine/characters/events.ts";
import { getById, omitById } from "../../../engine/lookup.ts";
import { mapPacked } from "../../../util/map-packed.ts";
import { type ChallengeEvent, type EntrantEvent, isSheetEvent, type SheetEvent, type TrinityEvent } from "./events.ts";
import {
  type Challenge,
  type Character,
  createEntrant,
  type Entrant,
  getEntrant,
  type PlacedDie,
  type TrinityState,
} from "./state.ts";

export function evolve(state: TrinityState, event: TrinityEvent): void {
  // Most events are an entrant's, so they are told apart first.
  switch (event.type) {
    case "rolled":
    case "declared":
    case "assigned":
    case "bonusTaken":
    case "approachSpent":
    case "kept":
    case "cancelsSealed":
    case "successesSet":
    case "outcomesBought":
    case "setbacksLeft":
      evolveEntrant(state, getEntrant(state.challenge as Challenge, event.who), event);
      return;
    case "stepStarted":
      (state.challenge as Challenge).step = event.step;
      return;
  }
  if (isCastEvent(event)) {
    evolveCast(state, event, (character) => removeCharacterReferences(state, character));
    return;
  }
  if (isSheetEvent(event)) {
    evolveSheet(state, getMember(state.characters, event.who), event);
    return;
  }
  switch (event.type) {
    case "sceneOpened":
      Object.assign(state, {
        setting: event.setting,
        situations: [],
        handed: [],
        invoked: [],
        suggested: [],
        result: null,
      });
      for (const character of state.characters) {
        character.stress = { physicality: 0, intellect: 0, sociality: 0 };
        character.out = false;
      }
      return;
    case "sceneDescribed":
      state.setting = event.setting;
      return;
    case "sessionStarted":
      state.session = event.session;
      for (const character of state.characters) character.scores = { ...character.approaches };
      return;
    case "situationLaid":
      state.situations.push(event.situation);
      return;
    case "situationChanged":
      state.situations = state.situations.flatMap((existing) =>
        existing.id === event.id ? (event.left ?? []) : existing,
      );
      return;
    case "blowDealt":
      state.blows.push(event.blow);
      return;
    case "limitWaived":
      return;
    default:
      evolveChallenge(state, event);
  }
}

function removeEntrant({ challenge }: TrinityState, id: string): void {
  if (challenge) challenge.entrants = challenge.entrants.filter(({ who }) => who !== id);
}

function removeCharacterReferences(state: TrinityState, { id, traits }: Character): void {
  removeEntrant(state, id);
  state.blows = state.blows.filter(({ who }) => who !== id);
  state.handed = state.handed.filter(({ to }) => to !== id);
  state.suggested = state.suggested.filter((traitId) => !traits.some((ownTrait) => ownTrait.id === traitId));
}

function evolveSheet(state: TrinityState, character: Character, event: SheetEvent): void {
  const removeSuggestion = (traitId: string | undefined) => {
    state.suggested = state.suggested.filter((otherId) => otherId !== traitId);
  };
  switch (event.type) {
    case "valuesSet":
      Object.assign(character, event.values);
      return;
    case "traitGained": {
      const traitIndex = character.traits.findIndex(({ id }) => id === event.replaces);
      character.traits[traitIndex < 0 ? character.traits.length : traitIndex] = event.trait;
      removeSuggestion(event.replaces);
      return;
    }
    case "traitWorn":
      character.traits = character.traits.map((existing) => (existing.id === event.trait.id ? event.trait : existing));
      return;
    case "traitGiven":
      getMember(state.characters, event.to).traits.push(getById(character.traits, event.trait));
      character.traits = omitById(character.traits, event.trait);
      return;
    case "traitLost":
      character.traits = omitById(character.traits, event.trait);
      removeSuggestion(event.trait);
      return;
    case "determinationSpent":
      character.determination = event.left;
      return;
    case "determinationAwarded":
      character.determination = event.total;
      return;
    case "hindranceInvoked":
      character.determination = event.total;
      state.handed.push(event.handed);
      state.invoked.push(event.trait);
      removeSuggestion(event.trait);
      return;
    case "hindranceSuggested":
      state.suggested.push(event.trait);
      return;
    case "suggestionDeclined":
      removeSuggestion(event.trait);
      return;
    case "blowAnswered":
      state.blows = omitById(state.blows, event.blow);
      return;
    case "stressTaken":
      character.stress[event.attribute] = event.stress;
      return;
    case "takenOut":
      character.out = true;
      return;
  }
}

function evolveChallenge(
  state: TrinityState,
  event: Exclude<ChallengeEvent, EntrantEvent | { type: "stepStarted" }>,
): void {
  const challenge = state.challenge as Challenge;
  switch (event.type) {
    case "challengeStarted": {
      const { name, goals, rounds, who } = event;
      state.challenge = {
        name,
        goals,
        rounds,
        round: 1,
        step: "declare",
        entrants: who.map((id) => createEntrant(id)),
      };
      if (event.skipDeclare) state.challenge.skipDeclare = true;
      Object.assign(state, { result: null, invoked: [], exploited: [] });
      return;
    }
    case "goalsSet":
      Object.assign(challenge, { goals: event.goals, rounds: event.rounds });
      return;
    case "progressMade":
      Object.assign(challenge.goals[event.goal] as object, { progress: event.progress });
      return;
    case "entered":
      challenge.entrants.push(createEntrant(event.who, event.isLate));
      return;
    case "withdrew":
      removeEntrant(state, event.who);
      return;
    case "roundStarted":
      challenge.round = event.round;
      challenge.step = "declare";
      challenge.entrants = mapPacked(challenge.entrants, ({ who }) => createEntrant(who));
      state.invoked = [];
      state.exploited = [];
      return;
    case "challengeEnded":
      state.result = { name: challenge.name, winners: event.winners };
      state.challenge = null;
      state.invoked = [];
      state.exploited = [];
      return;
    case "ordered":
      for (const { who, successes, setbacks } of event.counts) {
        const entrant = getEntrant(challenge, who);
        entrant.successes = successes;
        entrant.setbacks = setbacks;
        entrant.rank = successes.speed;
        entrant.pool = "kept";
      }
      state.setbacks = event.unwritten;
      return;
    case "cancelsRevealed":
      for (const { who, successes } of event.left) getEntrant(challenge, who).successes = successes;
      for (const entrant of challenge.entrants) entrant.sealed = null;
      return;
    case "outcomesLanded":
      for (const characterId of event.who) {
        const entrant = getEntrant(challenge, characterId);
        entrant.outcomes = null;
        entrant.resolved = true;
      }
      return;
    case "setbackWritten": {
      getById(state.setbacks, event.who).count = event.left;
      state.setbacks = state.setbacks.filter(({ count }) => count > 0);
      const entrant = state.challenge?.entrants.find(({ who }) => who === event.who);
      if (entrant?.setbacks) entrant.setbacks--;
      return;
    }
    default:
      event satisfies never;
  }
}

function evolveEntrant(state: TrinityState, entrant: Entrant, event: EntrantEvent): void {
  switch (event.type) {
    case "declared":
      entrant.aim = event.aim;
      return;
    case "assigned":
      entrant.dice = event.dice;
      if (event.sharedDice) entrant.sharedDice = event.sharedDice;
      entrant.attribute = event.attribute;
      entrant.pool = event.dice.length > 0 ? "placed" : "kept";
      state.exploited.push(...event.exploited);
      state.handed = state.handed.filter(({ id }) => !event.handed.includes(id));
      return;
    case "rolled":
      for (const entry of event.dice) entrant.dice[entry[0]] = entry[1];
      entrant.pool = "rolled";
      return;
    case "bonusTaken":
      (entrant.dice[event.place] as PlacedDie).owesBonus = false;
      return;
    case "approachSpent":
      getMember(state.characters, event.who).scores[event.approach] = event.score;
      entrant.spent = event.approach;
      if (event.place === null) entrant.granted = event.gives;
      else (entrant.dice[event.place] as PlacedDie).boost = event.gives;
      return;
    case "kept":
      entrant.pool = "kept";
      return;
    case "cancelsSealed":
      entrant.sealed = event.sealed;
      return;
    case "successesSet":
      entrant.successes = event.successes;
      return;
    case "outcomesBought":
      entrant.outcomes = event.outcomes;
      return;
    case "setbacksLeft":
      entrant.setbacks = 0;
      return;
  }
}
