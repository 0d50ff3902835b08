import { memoize } from "../../util/memoize.ts";
import type { CastState } from "../characters/handler-context.ts";
import type { CastMember } from "../characters/member.ts";
import { isNamedAfter } from "../characters/naming.ts";
import { getDocumentKey, type PreparedScene } from "../documents/documents.ts";
import type { Game } from "../game.ts";
import { isSameName } from "../lookup.ts";
import type { PersonalData } from "../personal-data.ts";
import { refuse } from "../refusal.ts";
import type { TableState } from "../table-state.ts";
import type { SceneAdventure } from "./design.ts";
import type { AdventureRules } from "./rules.ts";
import type { AdventureState } from "./state.ts";

export interface AdventureSource {
  game: Game;
  table: TableState;
  personal: PersonalData;
}

/** A table whose adventure has started. */
export interface AdventureRun extends AdventureSource {
  adventure: AdventureState;
  rules: AdventureRules;
}

export const getAdventureRules = (game: Game): AdventureRules =>
  game.tabletop?.adventure ?? refuse("refusal.tabletopOnly");

export function findRun({ game, table, personal }: AdventureSource): AdventureRun | undefined {
  const { adventure } = table;
  return adventure && { game, table, personal, adventure, rules: getAdventureRules(game) };
}

export const requireRun = (source: AdventureSource) => findRun(source) ?? refuse("adventure.notStarted");

/** Every entry looks up the scene, and a new string would have to be hashed each time. */
const getSceneKey = memoize((sceneId: string) => getDocumentKey("prepared", sceneId));

/** Returns the choices, triggers and hints of the scene that the adventure is in. */
export const getSceneAdventure = ({ personal, adventure: { sceneId } }: AdventureRun): SceneAdventure =>
  (sceneId !== null && (personal.get(getSceneKey(sceneId)) as PreparedScene | undefined)?.adventure) || {};

export const listCast = ({ table }: AdventureSource) => (table.play as unknown as CastState).characters;

export const listHeroes = (run: AdventureSource) => listCast(run).filter(({ npc }) => !npc);

export const filterStanding = ({ rules, table }: AdventureRun, members: readonly CastMember[]) =>
  members.filter((member) => rules.isStanding(table.play, member));

/** Lists the characters called `name`, with or without a number: "Guard" includes "Guard 2". */
export const listNamed = (run: AdventureSource, name: string) =>
  listCast(run).filter((member) => isSameName(member.name, name) || isNamedAfter(member.name, name));

export const isFightInProgress = ({ rules, table }: AdventureRun) => rules.fights?.isInProgress(table.play) ?? false;
