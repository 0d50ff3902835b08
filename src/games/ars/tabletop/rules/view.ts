import { EVERYONE, MAGISTER_ONLY } from "../../../../engine/audience.ts";
import { getMember } from "../../../../engine/characters/cast-index.ts";
import {
  buildMemberFragments,
  getOwnerAudience,
  getVisibilityAudience,
  type MemberView,
  omitPrivateFields,
  type PrivateMemberField,
} from "../../../../engine/characters/member.ts";
import { getById } from "../../../../engine/lookup.ts";
import { buildSettingFragments } from "../../../../engine/scenes/setting.ts";
import { createListSection, createSection, type ViewRules } from "../../../../engine/views/sections.ts";
import type { ViewFragment } from "../../../../engine/views/view-fragment.ts";
import type { TabletopViewSchema } from "../../../../engine/views/view-schema.ts";
import type { Message } from "../../../../i18n/message.ts";
import type { Space } from "../../../../map/grid.ts";
import { findDefaultIcon } from "./default-icon.ts";
import type { ArsEvent, TestedEvent } from "./events.ts";
import { getTotalArmour } from "./items.ts";
import { buildPublicGrid, createMapSections } from "./map-view.ts";
import { describeBreakdown, describeOutcome, describeTest } from "./narration/test-results.ts";
import { getProspect, type Prospect } from "./odds.ts";
import type { Offers } from "./offers.ts";
import { buildOffers } from "./offers.ts";
import { describeRequest } from "./prompts.ts";
import type { MapViewSchema, PublicGridView } from "./read-known-map.ts";
import { getDerivedValue, type Ruleset, resolveRuleset, type TableRuleset, type ThingStatus } from "./ruleset.ts";
import type { ArsState, Budget, Character, Concealment, Derived, Fight, Request, Test, Thing } from "./state.ts";
import { findInitiativeTies, sortByInitiative } from "./turn-order.ts";
import { type ArsSections, invalidateView } from "./view-invalidation.ts";

export interface ArsViewSchema extends TabletopViewSchema<TokenView>, MapViewSchema {
  scene: SceneView;
  /** Ids of the visible characters, in turn order. */
  order: string[];
  backstage?: BackstageView;
  /** For the Magister: the fight, during the turn of a character that the players cannot see. */
  unseenTurn?: Fight;
  [key: `sheet/${string}`]: SheetView;
  [key: `offers/${string}`]: Offers;
  [key: `thing/${string}`]: ThingView;
  [key: `test/${string}`]: TestView;
  [key: `request/${string}`]: RequestView;
}

type Fragment = ViewFragment<ArsViewSchema>;

/** The fragment "scene". */
export interface SceneView extends PublicGridView {
  /** It has no turn while that of a character out of sight lasts. */
  fight: Fight | null;
  ending: ArsState["ending"];
  budgets: Budget[];
}

/** The fragment "backstage", visible only to the Magister. */
export interface BackstageView {
  /** Ids of all characters, including hidden ones. */
  order: string[];
  /** Ids of the characters that can move ahead of one with equal Celeritas. */
  tied: string[];
}

/** The fragments "token/<id>": the fields visible to anyone who can see the character. */
export interface TokenView extends MemberView {
  side: string;
  at: Space | null;
  span: number;
  /** From 0 to 1. Rounded to quarters for an NPC, so that it does not leak hit points. */
  health: number;
  /** Null for an NPC, whose values are secret. */
  numbers: { hitPoints: number; most: number; armour: number } | null;
  effects: string[];
  /** Set if only the fog conceals it, so only the Magister receives it. */
  unseen?: Concealment | undefined;
  /** Ruleset-specific public description. */
  looks?: Message;
}

/** The fragments "thing/<id>". An attackable thing also has `facts` and `health`. */
export interface ThingView extends Thing, ThingStatus {}

/** The fragments "sheet/<id>", visible to the character's player and the Magister. */
export type SheetView = Omit<Character, "turnTaken" | "at" | PrivateMemberField> & { derived: Derived; armour: number };

/** The fragments "test/<id>": a test that allies can still help. */
export interface TestView extends Pick<Test, "id" | "who" | "attitude" | "round" | "helpers"> {
  text: Message;
  result: Message;
}

/** The fragments "request/<id>". */
export type RequestView = Request & { text: Message };

export type RollRequestView = Extract<RequestView, { kind: "test" | "contest" }>;

/** The preview of a command's first test. */
export interface Forecast extends Prospect, Pick<TestedEvent, "items" | "approach"> {
  working: Message;
}

export function createViewRules(ruleset: TableRuleset): ViewRules<ArsState, ArsEvent> {
  const getCharacters = ({ characters }: ArsState) => characters;
  const sections: ArsSections = {
    setting: createSection(({ scene }) => buildSettingFragments(scene)),
    scene: createSection(buildSceneFragments),
    ...createMapSections(),
    order: createSection(buildOrderFragments),
    character: createListSection(getCharacters, (character, { options }): Fragment[] => [
      ...buildMemberFragments(character, character.dead, buildTokenView(resolveRuleset(ruleset, options), character)),
      {
        key: `sheet/${character.id}`,
        audience: getOwnerAudience(character),
        value: buildSheetView(resolveRuleset(ruleset, options), character),
      },
    ]),
    offers: createListSection(getCharacters, (character, state): Fragment[] => [
      {
        key: `offers/${character.id}`,
        audience: getOwnerAudience(character),
        value: buildOffers(resolveRuleset(ruleset, state.options), state, character),
      },
    ]),
    thing: createListSection(
      ({ things }) => things,
      (thing, { options }): Fragment[] => {
        const value: ThingView = { ...thing, ...ruleset.objects?.getView(thing, options) };
        return [{ key: `thing/${thing.id}`, audience: getVisibilityAudience(thing), value }];
      },
    ),
    test: createListSection(({ tests }) => tests, buildTestFragments),
    request: createListSection(({ requests }) => requests, buildRequestFragments),
  };
  const invalidate = ruleset.invalidateView ?? invalidateView;
  return {
    sections: Object.values(sections),
    invalidate: (state, event, stale) => invalidate(sections, state, event, stale),
  };
}

const listIds = (characters: Character[]) => characters.map(({ id }) => id);

function buildSceneFragments({ scene, characters, fight, ending, budgets }: ArsState): Fragment[] {
  const isTurnUnseen = fight?.turn && getMember(characters, fight.turn).hidden;
  const publicFight = isTurnUnseen ? { round: fight.round, turn: null, spent: 0 } : fight;
  const value: SceneView = { ...buildPublicGrid(scene), fight: publicFight, ending, budgets };
  const fragments: Fragment[] = [{ key: "scene", audience: EVERYONE, value }];
  if (isTurnUnseen) fragments.push({ key: "unseenTurn", audience: MAGISTER_ONLY, value: fight });
  return fragments;
}

function buildOrderFragments({ characters }: ArsState): Fragment[] {
  const order = sortByInitiative(characters);
  const backstage: BackstageView = { order: listIds(order), tied: listIds([...findInitiativeTies(order).keys()]) };
  return [
    { key: "order", audience: EVERYONE, value: listIds(order.filter(({ hidden }) => !hidden)) },
    { key: "backstage", audience: MAGISTER_ONLY, value: backstage },
  ];
}

function buildRequestFragments(request: Request, state: ArsState): Fragment[] {
  const value: RequestView = { ...request, text: describeRequest(state, request) };
  const audience = request.kind === "mishap" ? MAGISTER_ONLY : getOwnerAudience(getById(state.characters, request.who));
  return [{ key: `request/${request.id}`, audience, value }];
}

function buildTestFragments(test: Test, state: ArsState): Fragment[] {
  const { id, who, attitude, round, helpers, outcome, purpose } = test;
  const value: TestView = {
    id,
    who,
    attitude,
    round,
    helpers,
    text: describeTest(state, test),
    result: describeOutcome(outcome, purpose),
  };
  return [{ key: `test/${id}`, audience: EVERYONE, value }];
}

function buildTokenView(
  ruleset: TableRuleset,
  character: Character,
): Omit<TokenView, Exclude<keyof MemberView, "icon">> {
  const { side, npc, at, span, hitPoints } = character;
  const max = getDerivedValue(ruleset, character, "hitPoints");
  const healthRatio = hitPoints / Math.max(1, max);
  const health = !npc || healthRatio === 1 ? healthRatio : Math.min(3, Math.ceil(healthRatio * 4)) / 4;
  const numbers = npc ? null : { hitPoints, most: max, armour: getTotalArmour(character) };
  return {
    side,
    at,
    span,
    icon: findDefaultIcon(character.name),
    health,
    numbers,
    effects: character.effects.map((effect) => effect.name),
    unseen: character.unseen,
    ...ruleset.getTokenFields?.(character),
  };
}

function buildSheetView(ruleset: Ruleset, character: Character): SheetView {
  const { turnTaken: _turnTaken, at: _at, ...sheet } = omitPrivateFields(character);
  const values = ruleset.computeDerived(character);
  for (const field of ruleset.derivedFields) values[field] = getDerivedValue(ruleset, character, field);
  return { ...sheet, derived: values, armour: getTotalArmour(character) };
}

/** The first test of a command is always the sender's own, so this exposes only their sheet and visible data. */
export function buildForecast(state: ArsState, events: ArsEvent[]): Forecast | null {
  const testedEvent = events.find((event) => event.type === "tested");
  if (!testedEvent) return null;
  const { value, sides, items, approach } = testedEvent;
  return {
    ...getProspect(value, sides, state.options.fewestSuccesses),
    working: describeBreakdown(testedEvent),
    items,
    approach,
  };
}
