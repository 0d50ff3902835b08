import { evolveCast, isCastEvent } from "../../../engine/characters/events.ts";
import { getById, omitById } from "../../../engine/lookup.ts";
import type { CappuccinoEvent } from "./events.ts";
import type { CappuccinoState, Character } from "./state.ts";

export function evolve(state: CappuccinoState, event: CappuccinoEvent): void {
  if (isCastEvent(event)) {
    evolveCast(state, event, (character) => clearCharacterReferences(state, character));
    if (event.type === "characterAdded" && !event.character.npc) state.seating.push(event.character.id);
    return;
  }
  const getCharacter = (id: string) => getById(state.characters, id);
  const getHolder = (id: string | null) => (id === null ? state : getCharacter(id));
  switch (event.type) {
    case "rulesWaived":
    case "moved":
    case "fateRolled":
      return;
    case "actionSpent":
      getCharacter(event.who).actions = event.left;
      return;
    case "actionsSet":
      getCharacter(event.who).actions = event.actions;
      return;
    case "phraseUsed":
      getById(getCharacter(event.who).phrases, event.phrase).rest = event.rest;
      if (event.vetoable) state.said.push({ who: event.who, phrase: event.phrase });
      return;
    case "phraseVetoed":
      getById(getCharacter(event.who).phrases, event.phrase).rest = event.rest;
      getCharacter(event.who).actions = event.actions;
      state.said.splice(
        state.said.findLastIndex(({ phrase }) => phrase === event.phrase),
        1,
      );
      return;
    case "restSet":
      getById(getCharacter(event.who).phrases, event.phrase).rest = event.rest;
      return;
    case "phrasesSet":
      getCharacter(event.who).phrases = event.phrases;
      state.said = state.said.filter(
        ({ who, phrase }) => who !== event.who || event.phrases.some(({ id }) => id === phrase),
      );
      return;
    case "objectHandled": {
      const from = getHolder(event.how === "take" ? null : event.who);
      const to = getHolder(event.how === "drop" ? null : (event.to ?? event.who));
      if (from === to) {
        getById(from.objects, event.object.id).on = event.object.on;
        return;
      }
      from.objects = omitById(from.objects, event.object.id);
      to.objects.push(event.object);
      return;
    }
    case "objectAdded":
      getHolder(event.who).objects.push(event.object);
      return;
    case "objectRemoved":
      getHolder(event.who).objects = omitById(getHolder(event.who).objects, event.object.id);
      return;
    case "turnBegan":
      state.turn = event.turn;
      state.said = state.said.filter(({ who }) => who !== event.turn.who && !getCharacter(who).npc);
      for (const { who, actions, cards } of event.refreshed) {
        getCharacter(who).actions = actions;
        for (const { phrase, left } of cards) getById(getCharacter(who).phrases, phrase).rest.left = left;
      }
      return;
    case "turnResumed":
      state.turn = event.turn;
      return;
    case "seatingSet":
      state.seating = event.order;
      return;
    case "fateAsked":
      state.question = { who: event.who, question: event.question, factors: null };
      return;
    case "fateWeighed":
      if (state.question) state.question.factors = event.factors;
      if (state.question && event.cards) state.question.cards = event.cards;
      return;
    case "questionClosed":
      state.question = null;
      return;
    case "healthChanged":
      getCharacter(event.who).health = event.health;
      return;
    case "sceneOpened":
      for (const id of event.leaving) clearCharacterReferences(state, getCharacter(id));
      state.characters = state.characters.filter(({ id }) => !event.leaving.includes(id));
      state.setting = event.setting;
      state.objects = event.objects;
      state.said = [];
      return;
    case "sceneDescribed":
      state.setting = event.setting;
      return;
    case "storyEnded":
      state.ending = event.ending;
      state.said = [];
      return;
    case "storyResumed":
      state.ending = null;
      return;
  }
}

function clearCharacterReferences(state: CappuccinoState, { id }: Character): void {
  state.seating = state.seating.filter((other) => other !== id);
  state.said = state.said.filter(({ who }) => who !== id);
  if (state.question?.who === id) state.question = null;
}
