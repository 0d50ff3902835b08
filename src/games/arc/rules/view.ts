import { EVERYONE, MAGISTER, MAGISTER_ONLY } from "../../../engine/audience.ts";
import { buildMemberFragments, getOwnerAudience, type MemberView } from "../../../engine/characters/member.ts";
import { getPromptSeats, type Players } from "../../../engine/characters/players.ts";
import type { Prompt } from "../../../engine/game.ts";
import { getById } from "../../../engine/lookup.ts";
import { buildSettingFragments } from "../../../engine/scenes/setting.ts";
import { createListSection, createSection, type ViewRules } from "../../../engine/views/sections.ts";
import type { ViewFragment } from "../../../engine/views/view-fragment.ts";
import type { TabletopViewSchema } from "../../../engine/views/view-schema.ts";
import { createMessage, type Message } from "../../../i18n/message.ts";
import type { Card } from "./cards.ts";
import type { ArcEvent } from "./events.ts";
import { findResister, validateCanAct, validateCanCutIn, validateCanRule } from "./guards.ts";
import { describeDifficulty, describeScore, listRulingDetails } from "./narration/breakdown.ts";
import { findHand } from "./pack.ts";
import { getGrade, sumTerms } from "./scoring.ts";
import { getRulingAudience } from "./secrecy.ts";
import {
  type ArcState,
  type Character,
  type Choice,
  type Grade,
  isFallen,
  isOpen,
  type Panel,
  type RevealedSide,
  type Test,
} from "./state.ts";
import { type ArcSections, invalidateView } from "./view-invalidation.ts";

export interface ArcViewSchema extends TabletopViewSchema<TokenView> {
  page: PageView;
  /** Ids of the visible characters: heroes and then NPCs, each in order of creation. */
  order: string[];
  factors?: ArcState["scene"]["factors"];
  pack: PackView;
  [key: `hand/${string}`]: HandView;
  [key: `sheet/${string}`]: SheetView;
  [key: `panel/${string}`]: PanelView;
  [key: `ruling/${string}`]: RulingView;
  [key: `choice/${string}`]: ChoiceView;
}

type Fragment = ViewFragment<ArcViewSchema>;

/** The value of the view fragment "page". The GM also receives "factors". */
interface PageView {
  panels: string[];
  earlier: number;
}

/** The value of the view fragments "token/<id>". */
export type TokenView = MemberView & Pick<Character, "conditions" | "openings">;

/** The value of the view fragments "sheet/<id>", visible to the character's player and the GM. */
export interface SheetView extends Pick<Character, "characteristics" | "importance"> {
  whyNotAct: Message | null;
}

/** The value of the view fragments "panel/<id>": a panel's public data. */
export interface PanelView extends Omit<Panel, "test" | "result"> {
  /** Includes the randomiser's gain. */
  score: number;
  /** The id of the character that can still choose how to resist. */
  resister: string | null;
  /** Set while a randomiser is pending. */
  call: (Pick<Test, "randomiser" | "attribute"> & { sides: (Players & { hasChosen: boolean })[] }) | null;
  grade: Grade | null;
  shown: RevealedSide[];
  whyNotRule: Message | null;
  whyNotCutInto: Message | null;
}

/** The value of the view fragments "ruling/<id>", which are GM-only if the ruling is secret. */
interface RulingView {
  secret: boolean;
  difficulty: number | null;
  reasons: Message[];
}

/** The value of the view fragments "choice/<panel>/<side>", each visible only to its own seat. */
type ChoiceView = Choice & { panel: string };

/** The value of the view fragments "hand/<seat>", each visible only to its own seat. */
type HandView = Card[];

/** The value of the view fragment "pack". */
interface PackView {
  decks: number;
  deck: number;
  discards: number;
}

const listIds = (items: { id: string }[]) => items.map(({ id }) => id);

const sections: ArcSections = {
  setting: createSection(({ scene }): Fragment[] => [
    ...buildSettingFragments(scene),
    { key: "factors", audience: MAGISTER_ONLY, value: scene.factors },
  ]),
  page: createSection(({ panels, earlier }): Fragment[] => [
    { key: "page", audience: EVERYONE, value: { panels: listIds(panels), earlier } },
  ]),
  order: createSection(({ characters }): Fragment[] => {
    const cast = characters.filter(({ hidden }) => !hidden).sort((left, right) => Number(left.npc) - Number(right.npc));
    return [{ key: "order", audience: EVERYONE, value: listIds(cast) }];
  }),
  pack: createSection(({ pack: { decks, deck, discards } }): Fragment[] => [
    { key: "pack", audience: EVERYONE, value: { decks, deck: deck.length, discards: discards.length } },
  ]),
  hand: {
    listIds: ({ pack }) => pack.hands.map(({ seat }) => seat),
    build({ pack }, seat): Fragment[] | undefined {
      // A hand has null elements only between a discard and the draw that follows it in the same command.
      const cards = findHand(pack, seat) as Card[] | undefined;
      return cards && [{ key: `hand/${seat}`, audience: [seat], value: cards }];
    },
  },
  character: createListSection(({ characters }) => characters, buildCharacterFragments),
  panel: createListSection(({ panels }) => panels, buildPanelFragments),
};

export const viewRules: ViewRules<ArcState, ArcEvent> = {
  sections: Object.values(sections),
  invalidate: (state, event, stale) => invalidateView(sections, state, event, stale),
};

function buildCharacterFragments(character: Character, state: ArcState): Fragment[] {
  const { conditions, openings, characteristics, importance } = character;
  const sheet: SheetView = {
    characteristics,
    importance,
    whyNotAct: validateCanAct(state, character)?.refused ?? null,
  };
  return [
    ...buildMemberFragments(character, isFallen(character), { conditions, openings }),
    { key: `sheet/${character.id}`, audience: getOwnerAudience(character), value: sheet },
  ];
}

function buildPanelFragments(panel: Panel, state: ArcState): Fragment[] {
  const { id, who, text, ticks, target, aim, cutsInto, defence, caption, test, result } = panel;
  const pendingTest = isOpen(panel) ? test : null;
  const shown = result?.shown ?? [];
  const value: PanelView = {
    ...{ id, who, text, ticks, target, aim, cutsInto, defence, caption, shown },
    score: sumTerms(ticks) + (shown[0]?.gain ?? 0),
    resister: (isOpen(panel) && !test && findResister(state, panel)?.id) || null,
    call: pendingTest && {
      randomiser: pendingTest.randomiser,
      attribute: pendingTest.attribute,
      sides: pendingTest.sides.map(({ choice, ...players }) => ({ ...players, hasChosen: choice !== null })),
    },
    grade: result?.grade ?? null,
    whyNotRule: validateCanRule(state, panel)?.refused ?? null,
    whyNotCutInto: validateCanCutIn(state, panel)?.refused ?? null,
  };
  const fragments: Fragment[] = [{ key: `panel/${id}`, audience: EVERYONE, value }];
  const resultOrTest = result ?? test;
  if (resultOrTest) {
    const difficulty = test && sumTerms(test.parts) + (shown[1]?.gain ?? 0);
    const ruling: RulingView = { secret: resultOrTest.secret, difficulty, reasons: listRulingDetails(test, result) };
    fragments.push({ key: `ruling/${id}`, audience: getRulingAudience(resultOrTest), value: ruling });
  }
  for (const [sideIndex, { seat, choice }] of pendingTest?.sides.entries() ?? [])
    if (seat && choice)
      fragments.push({ key: `choice/${id}/${sideIndex}`, audience: [seat], value: { ...choice, panel: id } });
  return fragments;
}

export function listPrompts(state: ArcState): Prompt[] {
  return state.panels.filter(isOpen).flatMap((panel) => {
    const createPrompt = (idSuffix: string | number, players: Players, text: Message): Prompt[] => [
      { id: `${panel.id}-${idSuffix}`, ...getPromptSeats(players), audience: EVERYONE, text },
    ];
    const { test } = panel;
    const who = panel.who.name;
    if (test) {
      // A seat that plays both sides is prompted for one at a time.
      return test.sides.flatMap(({ seat, partners }, sideIndex) =>
        seat && sideIndex === test.sides.findIndex((side) => side.seat === seat && !side.choice)
          ? createPrompt(
              sideIndex,
              { seat, partners },
              createMessage("arc.prompt.choose", { who: { seat }, randomiser: test.randomiser }),
            )
          : [],
      );
    }
    if (validateCanRule(state, panel)) return [];
    const target = panel.defence ? undefined : findResister(state, panel);
    if (target?.seat)
      return createPrompt("resist", target, createMessage("arc.prompt.resist", { who, target: target.name }));
    return createPrompt("rule", { seat: MAGISTER }, createMessage("arc.prompt.rule", { who }));
  });
}

/** The result of a dry run of a declaration, a defence or, for the GM, a ruling. */
export interface Forecast {
  total: number;
  working: Message;
  /** Set for a ruling: its parts, and its outcome before any randomiser. */
  ruling?: Pick<Test, "parts" | "opponent" | "attribute"> & { margin: number; grade: Grade };
}

/** Uses only the sender's own command, and never a card or a choice. */
export function computeForecast(state: ArcState, events: ArcEvent[]): Forecast | null {
  const forecastScore = (declaration: Pick<Panel, "ticks">) => ({
    total: sumTerms(declaration.ticks),
    working: describeScore(declaration),
  });
  for (const event of events) {
    if (event.type === "panelDeclared") return forecastScore(event.declared);
    if (event.type === "panelAmended") return forecastScore(event.declaration);
    if (event.type === "panelAnswered") return forecastScore(event.defence);
    if (event.type !== "difficultySet") continue;
    const { parts, opponent, attribute } = event.test;
    const total = sumTerms(parts);
    const margin = sumTerms(getById(state.panels, event.panel).ticks) - total;
    const ruling = { parts, opponent, attribute, margin, grade: getGrade(margin, state.options) };
    return { total, working: describeDifficulty(event.test), ruling };
  }
  return null;
}
