import { listEffects, type SceneAdventure } from "./design.ts";
import { listReferences, type Reference, type ReferencedList } from "./references.ts";

// Static analysis of an adventure. It assumes that every condition can hold and that every trigger can fire.

interface GraphScene {
  id: string;
  adventure?: SceneAdventure | undefined;
}

/** An effect that leaves a scene. It has either `goTo` or `ending`. */
export interface SceneExit {
  /** Identifies the choice or trigger, and its list of effects. */
  listName: "choices" | "triggers";
  index: number;
  outcome: "effects" | "success" | "failure";
  goTo?: string;
  ending?: { name: string; outcome: "good" | "bad" };
}

export interface SceneAnalysis {
  exits: SceneExit[];
  /** The fewest transitions from the first scene. Undefined if the scene is unreachable. */
  depth: number | undefined;
  /** Whether it has neither an ending nor a transition to another scene. */
  isDeadEnd: boolean;
  /** Whether any path from it reaches an ending. */
  canEnd: boolean;
  brokenReferences: Reference[];
}

function listExits(adventure: SceneAdventure): SceneExit[] {
  const exits: SceneExit[] = [];
  for (const { effect, path } of listEffects(adventure)) {
    const [listName, index, outcome] = path as [SceneExit["listName"], number, SceneExit["outcome"]];
    const source = { listName, index, outcome };
    if (effect.goTo !== undefined) exits.push({ ...source, goTo: effect.goTo });
    if (effect.end !== undefined)
      exits.push({ ...source, ending: { name: effect.end, outcome: effect.outcome ?? "good" } });
  }
  return exits;
}

/** Breadth-first search. Returns the distance of each id that can be reached from `rootIds`, in visiting order. */
export function measureDistances(rootIds: readonly string[], listNeighbours: (id: string) => readonly string[]) {
  const distances = new Map(rootIds.map((id) => [id, 0]));
  for (const [id, distance] of distances)
    for (const neighbourId of listNeighbours(id))
      if (!distances.has(neighbourId)) distances.set(neighbourId, distance + 1);
  return distances;
}

/** Analyses `scenes`, which are in order of play, in linear time. The result is keyed by scene id, in that order. */
export function analyzeAdventure(
  scenes: readonly GraphScene[],
  entryIds: Record<Exclude<ReferencedList, "scenes">, readonly string[]>,
): Map<string, SceneAnalysis> {
  const knownIds = {
    scenes: new Set(scenes.map(({ id }) => id)),
    handouts: new Set(entryIds.handouts),
    counters: new Set(entryIds.counters),
  };
  const exitsById = new Map(scenes.map(({ id, adventure = {} }) => [id, listExits(adventure)]));
  const getExits = (id: string) => exitsById.get(id) ?? [];
  const listSuccessors = (id: string) =>
    getExits(id).flatMap(({ goTo = id }) => (goTo !== id && knownIds.scenes.has(goTo) ? goTo : []));
  const hasEnding = (id: string) => getExits(id).some(({ ending }) => ending);

  const sceneIds = [...knownIds.scenes];
  const predecessorsById = new Map(sceneIds.map((id) => [id, [] as string[]]));
  for (const id of sceneIds) for (const successorId of listSuccessors(id)) predecessorsById.get(successorId)?.push(id);
  const depths = measureDistances(sceneIds.slice(0, 1), listSuccessors);
  const distancesToEnding = measureDistances(sceneIds.filter(hasEnding), (id) => predecessorsById.get(id) ?? []);
  return new Map(
    scenes.map(({ id, adventure }) => [
      id,
      {
        exits: getExits(id),
        depth: depths.get(id),
        isDeadEnd: !hasEnding(id) && listSuccessors(id).length === 0,
        canEnd: distancesToEnding.has(id),
        brokenReferences: listReferences(adventure).filter(({ list, target }) => !knownIds[list].has(target)),
      },
    ]),
  );
}

/** Whether `adventure` starts a fight although all of `cast` is hidden, and no effect can reveal or add a foe. */
export function hasFightWithoutFoes(cast: readonly { hidden?: boolean }[], adventure: SceneAdventure = {}): boolean {
  const effects = [...listEffects(adventure)].map(({ effect }) => effect);
  return (
    cast.length > 0 &&
    cast.every(({ hidden }) => hidden) &&
    effects.some(({ startFight }) => startFight) &&
    !effects.some(({ reveal, addNpcs, command }) => reveal ?? addNpcs ?? command)
  );
}
