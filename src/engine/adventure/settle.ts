import { EVERYONE } from "../audience.ts";
import type { Tagged } from "../game.ts";
import { createLogLines, type LogLine } from "../log/entry.ts";
import { toSteps } from "./choices.ts";
import { isSatisfied } from "./conditions.ts";
import { getPartKey, isStateTrigger, type Trigger } from "./design.ts";
import { type AdventureRun, filterStanding, getSceneAdventure, listHeroes, listNamed } from "./run.ts";
import { type AdventureEvent, type Ending, evolveAdventure } from "./state.ts";

export const narrateEnding = ({ name, outcome }: Ending): LogLine[] =>
  createLogLines(
    EVERYONE,
    name ? "adventure.log.ended" : "adventure.log.defeated",
    name ? { text: name } : {},
    outcome === "good" ? "good" : "bad",
  );

/** Returns undefined unless the state that `trigger` watches holds. */
function matchState(run: AdventureRun, trigger: Trigger, events: readonly Tagged[]): { actorId?: string } | undefined {
  if (trigger.on === "condition") return isSatisfied(run, trigger.when) ? {} : undefined;
  if (trigger.on !== "defeat") return run.rules.exploration?.match(run.table.play, trigger, events);
  const members = listNamed(run, trigger.who as string);
  return members.length > 0 && filterStanding(run, members).length === 0 ? {} : undefined;
}

/** Lists the current scene's triggers, each with the key that identifies it in the adventure. */
export const listTriggers = (run: AdventureRun) =>
  (getSceneAdventure(run).triggers ?? []).map((trigger, index) => {
    const key = getPartKey(run.adventure.sceneId, "triggers", index);
    return { trigger, key, isSpent: run.adventure.spentKeys.includes(key) };
  });

/**
 * Applies to the adventure what follows from `entryEvents`, which have been applied: a test's result, the triggers that
 * fire, and a defeat. It only queues their effects. Returns its own events and log lines, for the same entry.
 */
export function settleAdventure(run: AdventureRun, entryEvents: readonly Tagged[]) {
  const { adventure, rules, table } = run;
  const events: AdventureEvent[] = [];
  const lines: LogLine[] = [];
  function emit(event: AdventureEvent): void {
    events.push(event);
    evolveAdventure(table, event);
  }
  /** Returns whether any trigger responded. */
  function fireEventTriggers(on: Trigger["on"]): boolean {
    const matches = listTriggers(run).filter(
      ({ trigger, isSpent }) =>
        trigger.on === on && !isSpent && !isStateTrigger(trigger) && isSatisfied(run, trigger.when),
    );
    for (const { trigger, key } of matches)
      emit({
        type: "adventureTriggered",
        key,
        steps: toSteps(trigger.effects),
        spentKey: trigger.once ? key : undefined,
      });
    return matches.length > 0;
  }
  if (adventure.ending || adventure.isAutoplayOnly) return { events, lines };

  const { pendingTest } = adventure;
  const testResult = pendingTest && rules.readTestResult(table.play, entryEvents, pendingTest.actorId);
  if (testResult) {
    const effects = testResult === "cancelled" ? [] : pendingTest[testResult];
    emit({ type: "adventureTestEnded", steps: toSteps(effects, pendingTest.actorId) });
  }

  const { autoplayedHeroId } = adventure;
  if (autoplayedHeroId !== null && !rules.listAwaited(table.play).includes(autoplayedHeroId))
    emit({ type: "adventureAutoplaySet", heroId: null });

  const sceneId = table.scenes.current?.id;
  const hasBegun = adventure.visitedIds.length > 0 || adventure.queue.length === 0;
  const isNewScene = sceneId !== undefined && sceneId !== adventure.sceneId && hasBegun;
  if (isNewScene) {
    emit({ type: "adventureSceneEntered", sceneId });
    fireEventTriggers("enter");
  }

  for (const { trigger, key, isSpent } of listTriggers(run)) {
    if (!isStateTrigger(trigger) || (isSpent && trigger.once !== false)) continue;
    const match = matchState(run, trigger, entryEvents);
    if (isSpent && !match) emit({ type: "adventureRearmed", key });
    else if (!isSpent && match && isSatisfied(run, trigger.when))
      emit({ type: "adventureTriggered", key, steps: toSteps(trigger.effects, match.actorId), spentKey: key });
  }

  // A fight that ends because its scene is left, or that was a choice's test, has no result of its own.
  const fightResult = isNewScene || pendingTest ? undefined : rules.fights?.readResult(table.play, entryEvents);
  if (fightResult === "victory") fireEventTriggers("victory");
  const heroes = listHeroes(run);
  const isDown = heroes.length > 0 && filterStanding(run, heroes).length === 0;
  const hasJustLost = fightResult === "defeat" || (isDown && !adventure.isPartyDown);
  if (isDown !== adventure.isPartyDown) emit({ type: "adventurePartyChanged", isDown });
  if (hasJustLost ? !fireEventTriggers("defeat") : isDown && adventure.queue.length === 0) {
    const ending: Ending = { outcome: "defeat" };
    emit({ type: "adventureEnded", ending });
    lines.push(...narrateEnding(ending));
  }
  return { events, lines };
}
