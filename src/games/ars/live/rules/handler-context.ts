import { MAGISTER } from "../../../../engine/audience.ts";
import { normalizeCode } from "../../../../engine/codes.ts";
import type { DecisionContext } from "../../../../engine/game.ts";
import { isSameName } from "../../../../engine/lookup.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { foldCase } from "../../../../util/text.ts";
import type { LiveEvent } from "./events.ts";
import { NamesakeCounter } from "./namesakes.ts";
import type { LiveRuleset } from "./ruleset.ts";
import { getCurrentValue, getOwnProperty, type LiveCard, type LiveCharacter, type LiveState } from "./state.ts";

function getUniqueMatch<Found>(matches: Found[], name: string): Found | undefined {
  return matches.length > 1 ? refuse("live.refusal.ambiguous", { name }) : matches[0];
}

/** The state and emitted events of one command while it is decided. */
export class LiveHandlerContext {
  readonly ruleset: LiveRuleset;
  readonly state: LiveState;
  readonly decision: DecisionContext;
  readonly isMagister: boolean;
  readonly events: LiveEvent[] = [];
  #charactersByName: Map<string, LiveCharacter[]> | undefined;
  #charactersByCode: Map<string, LiveCharacter> | undefined;
  #namesakeCounter: NamesakeCounter | undefined;

  constructor(ruleset: LiveRuleset, state: LiveState, decision: DecisionContext) {
    this.ruleset = ruleset;
    this.state = state;
    this.decision = decision;
    this.isMagister = decision.actor === MAGISTER;
  }

  emit(events: LiveEvent | readonly LiveEvent[]): void {
    if ("type" in events) this.events.push(events);
    else for (const event of events) this.events.push(event);
  }

  /** Returns the `namesakeNumber` field for a character called `name`, which is new unless `existing` is given. */
  numberNamesake(name: string, existing?: LiveCharacter): Pick<LiveCharacter, "namesakeNumber"> {
    this.#namesakeCounter ??= new NamesakeCounter(Object.values(this.state.characters));
    const namesakeNumber = this.#namesakeCounter.assignNumber(name, existing);
    return namesakeNumber ? { namesakeNumber } : {};
  }

  /** Looks up a character by id, name or code. */
  findCharacter(reference: string): LiveCharacter | undefined {
    const { characters } = this.state;
    if (Object.hasOwn(characters, reference)) return characters[reference];
    // Indexed once per command, which may name the whole cast.
    this.#charactersByName ??= Map.groupBy(Object.values(characters), ({ build }) => foldCase(build.name));
    this.#charactersByCode ??= new Map(Object.values(characters).map((character) => [character.code, character]));
    const namesakes = this.#charactersByName.get(foldCase(reference)) ?? [];
    const codeOwner = this.#charactersByCode.get(normalizeCode(reference));
    return getUniqueMatch(
      codeOwner && !namesakes.includes(codeOwner) ? [...namesakes, codeOwner] : namesakes,
      reference,
    );
  }

  requireCharacter(reference: string): LiveCharacter {
    return this.findCharacter(reference) ?? refuse("live.refusal.noSuchCharacter", { name: reference });
  }

  /** Looks up a card by id, title or serial number. */
  findCard(reference: string): LiveCard | undefined {
    const { cards } = this.state;
    const isMatch = (card: LiveCard) =>
      `${card.serial}` === reference || isSameName(getCurrentValue(card)?.title ?? "", reference);
    return getOwnProperty(cards, reference) ?? getUniqueMatch(Object.values(cards).filter(isMatch), reference);
  }

  requireCard(reference: string): LiveCard {
    return this.findCard(reference) ?? refuse("live.refusal.noSuchCard", { name: reference });
  }
}
