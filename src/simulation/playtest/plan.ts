import { seededDice } from "../../dice/sources.ts";
import { listEffects } from "../../engine/adventure/design.ts";
import type { Difficulty } from "../../engine/adventure/rules.ts";
import { MAGISTER } from "../../engine/audience.ts";
import { hasSearchTactic } from "../../engine/fights.ts";
import type { Game } from "../../engine/game.ts";
import { MemoryTable } from "../../engine/memory-table.ts";
import { mergeInMemory } from "../../engine/packs/merge-in-memory.ts";
import type { Pack, PackScene } from "../../engine/packs/pack.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { formatExcerpt } from "../../engine/validation/issues.ts";
import { loadGame } from "../../games/index.ts";
import { createMessage, type Message } from "../../i18n/message.ts";
import { DEFAULT_SEARCH_RUNS, PLAYTEST_DEFAULTS } from "../limits.ts";

/** What a playtest plays, as structured-cloneable data that can be sent to a worker. */
export interface PlaytestPlan {
  /** The adventure. Its heroes are the party. */
  pack: Pack;
  /** How well the NPCs play. Defaults to "normal". */
  difficulty?: Difficulty | undefined;
  /** The party's tactic in a fight. Defaults to that of foes on normal, which is "nearest" in Espresso and Moka. */
  tactic?: string | undefined;
}

/** Thrown when a pack cannot be playtested. */
export class BadPlaytest extends Error {
  override name = "BadPlaytest";
  /** The cause, as a translatable message. */
  readonly reason: Message;

  constructor(reason: Message) {
    super(`The pack cannot be playtested: ${reason.key}`);
    this.reason = reason;
  }
}

/** Returns the default number of runs, which is small if a tactic of `plan` searches, since a run then takes seconds. */
export const getDefaultRunCount = (game: Game, plan: PlaytestPlan): number =>
  hasSearch(game, plan) ? DEFAULT_SEARCH_RUNS : PLAYTEST_DEFAULTS.runs;

/** Whether the party's tactic or the foes' plays fights forward. */
export function hasSearch({ fights }: Game, { difficulty = "normal", tactic }: PlaytestPlan): boolean {
  return fights !== undefined && hasSearchTactic(fights, [tactic, fights.foeTactics?.[difficulty]]);
}

function needsHeroes({ adventure = {} }: PackScene): boolean {
  const hasTest = adventure.choices?.some(({ test }) => test);
  return hasTest || listEffects(adventure).some(({ effect }) => effect.startFight);
}

function assertPlayable(game: Game | undefined, { pack, tactic }: PlaytestPlan): asserts game is Game {
  if (!game?.tabletop?.adventure) throw new BadPlaytest(createMessage("playtest.fault.game", { game: pack.game }));
  if (pack.scenes.length === 0) throw new BadPlaytest(createMessage("playtest.fault.noScenes"));
  if (pack.heroes.length === 0 && pack.scenes.some(needsHeroes))
    throw new BadPlaytest(createMessage("playtest.fault.noHeroes"));
  const tactics = [...(game.fights?.tactics ?? [])];
  if (tactic === undefined || tactics.includes(tactic)) return;
  const params = { found: formatExcerpt(tactic), count: tactics.length, tactics: { list: tactics } };
  throw new BadPlaytest(createMessage("playtest.fault.tactic", params));
}

/** Resolves with a table that has the pack and its heroes, and whose adventure has started but has taken no step. */
export async function stagePlaytest(plan: PlaytestPlan): Promise<MemoryTable> {
  const { pack, difficulty } = plan;
  const game = await loadGame(pack.game);
  assertPlayable(game, plan);
  const table = new MemoryTable(game, { dice: seededDice(0) });
  const [issue] = mergeInMemory(table, pack, { fallback: "replace" }).issues;
  if (issue) throw new BadPlaytest(issue);
  const commands = [
    ...pack.heroes.map(({ id }) => ({ type: "createCharacter", preset: id })),
    { type: "startAdventure", autoplay: true, difficulty },
  ];
  for (const command of commands) {
    const result = table.send(MAGISTER, command);
    if (isRefusal(result)) throw new BadPlaytest(result.refused);
  }
  return table;
}
