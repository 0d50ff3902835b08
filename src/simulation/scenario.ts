import { MAGISTER } from "../engine/audience.ts";
import { type Encounter, hasSearchTactic, type Tactics } from "../engine/fights.ts";
import type { GameState } from "../engine/game.ts";
import { LIMITS } from "../engine/limits.ts";
import { MemoryTable } from "../engine/memory-table.ts";
import { isRefusal } from "../engine/refusal.ts";
import { formatExcerpt, type Path, type ValidationIssue, validateInput } from "../engine/validation/issues.ts";
import { loadGame } from "../games/index.ts";
import { createMessage, type Message } from "../i18n/message.ts";
import { cloneAsJson } from "../util/json-clone.ts";
import { getEncounterSchemas, isSimulatable, type SimulatableGame } from "./encounter-schemas.ts";

/** The initial state of a fight, as structured-cloneable data that can be sent to a worker. */
export interface Scenario {
  /** The id of the game. */
  game: string;
  /** The game state before the first command. */
  state: GameState;
  /** `key` is the side's id in the game state. */
  sides: { key: string; name: string }[];
  /** The name of each fighter's tactic, by id. */
  tactics: Tactics;
}

/** Thrown when an encounter cannot be staged or solved. */
export class BadEncounter extends Error {
  override name = "BadEncounter";
  /** Each issue, with its path in the encounter and its message. */
  readonly faults: ValidationIssue[];

  constructor(issues: ValidationIssue[]) {
    super(`The encounter has faults at ${issues.map(({ path, message }) => `${path.join(".")} (${message.key})`)}`);
    this.faults = issues;
  }
}

export const createEncounterError = (path: Path, message: Message) => new BadEncounter([{ path, message }]);

export function requireSimulatable(game: Parameters<typeof isSimulatable>[0], id = game?.id): SimulatableGame {
  if (isSimulatable(game)) return game;
  throw createEncounterError(["game"], createMessage("sim.fault.game", { found: formatExcerpt(id) }));
}

export const loadSimulatableGame = async (id: string) => requireSimulatable(await loadGame(id), id);

/** Whether a fighter of `scenario` has a tactic that searches. */
export const isSearchScenario = async ({ game, tactics }: Scenario) =>
  hasSearchTactic((await loadSimulatableGame(game)).fights, tactics.values());

function sendCommands(table: MemoryTable, path: Path, commands: readonly object[]): void {
  for (const command of commands) {
    const result = table.send(MAGISTER, command);
    if (isRefusal(result)) throw createEncounterError(path, result.refused);
  }
}

/** Validates `input` as an encounter, and sets it up on a `MemoryTable` with the Magister's commands. */
export function stageEncounter(game: SimulatableGame, input: unknown): Scenario {
  const result = validateInput(getEncounterSchemas(game).encounter, input);
  if ("faults" in result) throw new BadEncounter(result.faults);
  const encounter = result.value;
  const { fights } = game;
  const table = new MemoryTable(game);
  const tactics = new Map<string, string>();
  function assignTacticToNewFighters(tactic = fights.tactics[0]): void {
    for (const { id } of fights.listFighters(table.state, table.state)) if (!tactics.has(id)) tactics.set(id, tactic);
  }
  if (encounter.options) sendCommands(table, ["options"], [{ type: "setOptions", options: encounter.options }]);
  sendCommands(table, [], fights.buildSetupCommands(encounter));
  for (const [sideIndex, side] of encounter.sides.entries()) {
    for (const [
      index,
      { game: _game, veteran: _veteran, tactic = side.tactic, count = 1, ...member },
    ] of side.members.entries()) {
      for (let remainingCount = count; remainingCount > 0; remainingCount -= LIMITS.npcsAtOnce) {
        const command = fights.buildAddMemberCommand(encounter, sideIndex, {
          ...member,
          count: Math.min(remainingCount, LIMITS.npcsAtOnce),
        });
        sendCommands(table, ["sides", sideIndex, "members", index], [command]);
      }
      assignTacticToNewFighters(tactic);
    }
  }
  sendCommands(table, ["sides"], fights.buildStartCommands(table.state, encounter));
  // Only the last side can gain fighters as the fight starts.
  assignTacticToNewFighters(encounter.sides.at(-1)?.tactic);
  const sides = encounter.sides.map(({ name }, sideIndex) => ({ key: fights.getSideId(encounter, sideIndex), name }));
  return assertPlayable(game, { game: game.id, state: cloneAsJson(table.state), sides, tactics });
}

/** Validates `encounter` and builds its initial state. Rejects with a `BadEncounter` that lists its issues. */
export const stage = async (encounter: Encounter) =>
  stageEncounter(await loadSimulatableGame(encounter.game), encounter);

export interface ScenePlan {
  game: string;
  /** The Magister's view. */
  fragments: Record<string, unknown>;
  /** The hidden characters to reveal first. */
  revealed: string[];
  sides: { key: string; name: string; tactic: string }[];
}

/** Builds a scenario from a table's current scene, and starts a fight if none is in progress. */
export async function stageScene({ fragments, revealed, sides, ...plan }: ScenePlan): Promise<Scenario> {
  const game = await loadSimulatableGame(plan.game);
  const { fights } = game;
  const table = new MemoryTable(game);
  table.table.play = cloneAsJson(fights.buildStateFromView(fragments));
  if (revealed.length > 0) sendCommands(table, [], [{ type: "reveal", who: revealed }]);
  sendCommands(table, [], fights.buildStartCommands(table.state));
  const fighters = fights.listFighters(table.state, table.state);
  const getTactic = (side: string) => sides.find(({ key }) => key === side)?.tactic ?? fights.tactics[0];
  return assertPlayable(game, {
    game: game.id,
    state: cloneAsJson(table.state),
    sides: sides.filter(({ key }) => fighters.some(({ side }) => side === key)).map(({ key, name }) => ({ key, name })),
    tactics: new Map(fighters.map(({ id, side }) => [id, getTactic(side)])),
  });
}

function assertPlayable({ fights }: SimulatableGame, scenario: Scenario): Scenario {
  const { state, sides } = scenario;
  const fighters = fights.listFighters(state, state);
  for (const [sideIndex, { key, name }] of sides.entries())
    if (!fighters.some(({ side }) => side === key))
      throw createEncounterError(["sides", sideIndex], createMessage("sim.fault.emptySide", { name }));
  if (sides.length < fights.sides.min || fights.getRound(state) === 0)
    throw createEncounterError(["sides"], createMessage("sim.fault.noFight"));
  return scenario;
}
