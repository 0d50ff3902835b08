import { getPartKey, listEffects, type Trigger } from "../../engine/adventure/design.ts";
import type { Pack, PackScene } from "../../engine/packs/pack.ts";
import { createMessage, type Message } from "../../i18n/message.ts";
import { type Estimate, estimateProportion } from "../report.ts";
import { getEndingKey, type Occurrence, type PlaytestTally } from "./tally.ts";

interface SceneReference {
  id: string;
  name: string;
}

interface NamedEnding {
  name: string;
  outcome: "good" | "bad";
}

/** The aggregated result of a playtest. The counts of `endings`, `defeats` and `stuck` add up to `runs`. */
export interface PlaytestReport {
  /** The number of runs completed. */
  runs: number;
  /** The seed, which `replayPlaytest` needs to reproduce a run. */
  seed: number;
  /** The endings that were reached, the most frequent first. `example` is the first such run, here and below. */
  endings: (NamedEnding & Occurrence & Estimate)[];
  /** The number of runs that ended in a defeat to which no trigger responded. */
  defeats: number;
  /** The number of runs that had no way on, or that exceeded a limit. */
  stuck: number;
  /** The runs that reached a good ending. */
  good: Estimate & { count: number };
  /** Where parties lost a fight or fell. `isFinal` if that ended the run as a defeat, rather than firing a trigger. */
  losses: (Occurrence & { scene: SceneReference; isFinal: boolean })[];
  /** Where and why runs were stuck. */
  stuckRuns: (Occurrence & { scene: SceneReference; reason: Message })[];
  /** The scenes that were reached, in the pack's order. */
  scenes: (SceneReference & Occurrence)[];
  /** What no run reached. It omits the choices and triggers of the scenes that it lists. `index` is 0-based. */
  unreached: {
    scenes: SceneReference[];
    choices: { scene: SceneReference; index: number; text: string }[];
    triggers: { scene: SceneReference; index: number; label: Message }[];
    endings: NamedEnding[];
  };
  /** The number of log entries in all runs. */
  steps: number;
  /** The elapsed wall-clock time. */
  seconds: number;
}

const toReference = ({ id, name }: PackScene): SceneReference => ({ id, name });

const sumCounts = (occurrences: readonly Occurrence[]) => occurrences.reduce((sum, { count }) => sum + count, 0);

const sortByCount = <Row extends Occurrence>(rows: Row[]) =>
  rows.sort((left, right) => right.count - left.count || left.example - right.example);

function describeTrigger({ on, at, door, thing, who }: Trigger, index: number): Message {
  const kind = at ? "area" : who ? "fall" : on;
  const name = door ?? thing ?? who ?? (at ? `${at.x}, ${at.y}` : "");
  return createMessage("playtest.trigger", { kind, name, number: index + 1 });
}

/** Returns each distinct ending of `pack`, by key. */
function indexEndings({ scenes }: Pack): Map<string, NamedEnding> {
  const endings = scenes.flatMap(({ adventure = {} }) =>
    [...listEffects(adventure)].flatMap(({ effect: { end, outcome = "good" } }) =>
      end === undefined ? [] : { name: end, outcome },
    ),
  );
  return new Map(endings.map((ending) => [getEndingKey(ending), ending]));
}

function listUnreached(pack: Pack, tally: PlaytestTally): PlaytestReport["unreached"] {
  const reachedScenes = pack.scenes.filter(({ id }) => tally.scenes.has(id));
  return {
    scenes: pack.scenes.filter(({ id }) => !tally.scenes.has(id)).map(toReference),
    choices: reachedScenes.flatMap((scene) =>
      (scene.adventure?.choices ?? []).flatMap(({ text }, index) =>
        tally.parts.has(getPartKey(scene.id, "choices", index)) ? [] : { scene: toReference(scene), index, text },
      ),
    ),
    triggers: reachedScenes.flatMap((scene) =>
      (scene.adventure?.triggers ?? []).flatMap((trigger, index) =>
        tally.parts.has(getPartKey(scene.id, "triggers", index))
          ? []
          : { scene: toReference(scene), index, label: describeTrigger(trigger, index) },
      ),
    ),
    endings: [...indexEndings(pack)].flatMap(([key, ending]) => (tally.endings.has(key) ? [] : ending)),
  };
}

export function buildPlaytestReport(pack: Pack, tally: PlaytestTally, seed: number, seconds: number): PlaytestReport {
  const { runs, steps } = tally;
  const scenesById = new Map(pack.scenes.map((scene) => [scene.id, toReference(scene)]));
  // A `command` effect can open a scene that the pack does not have.
  const getScene = (id: string) => scenesById.get(id) ?? { id, name: id };
  const endings = [...indexEndings(pack)].flatMap(([key, ending]) => {
    const occurrence = tally.endings.get(key);
    return occurrence ? { ...ending, ...occurrence, ...estimateProportion(occurrence.count, runs) } : [];
  });
  const listLosses = (occurrences: Map<string, Occurrence>, isFinal: boolean) =>
    [...occurrences].map(([id, occurrence]) => ({ scene: getScene(id), isFinal, ...occurrence }));
  const stuckRuns = [...tally.stuck].map(([key, occurrence]) => {
    const [sceneId, reason]: [string, Message] = JSON.parse(key);
    return { scene: getScene(sceneId), reason, ...occurrence };
  });
  const goodCount = sumCounts(endings.filter(({ outcome }) => outcome === "good"));
  const defeats = listLosses(tally.defeats, true);
  // Two scenes can share both a count and an example only if a trigger responded, so they need a fixed order.
  const setbacks = listLosses(tally.setbacks, false).sort((left, right) => (left.scene.id < right.scene.id ? -1 : 1));
  return {
    runs,
    seed,
    endings: sortByCount(endings),
    defeats: sumCounts(defeats),
    stuck: sumCounts(stuckRuns),
    good: { count: goodCount, ...estimateProportion(goodCount, runs) },
    losses: sortByCount([...defeats, ...setbacks]),
    stuckRuns: sortByCount(stuckRuns),
    scenes: [...scenesById.values()].flatMap((scene) => {
      const occurrence = tally.scenes.get(scene.id);
      return occurrence ? { ...scene, ...occurrence } : [];
    }),
    unreached: listUnreached(pack, tally),
    steps,
    seconds,
  };
}
