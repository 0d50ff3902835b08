import { expect, test, vi } from "vitest";
import { requireRun } from "../../engine/adventure/run.ts";
import { createAdventureTable } from "../../engine/testing/adventure-table.ts";
import { OGRE_ADVENTURE } from "../../engine/testing/difficulty-pack.ts";
import { ActionPlanner } from "./action-planner.ts";
import runSearchTask from "./search-thread.ts";

/** Every character acts by itself under these options, although the table waits for the Magister. */
const OPTIONS = { playsHeroes: true };

async function createPlanner(difficulty = "hard", runSearch = runSearchTask) {
  const { table, send } = await createAdventureTable(OGRE_ADVENTURE);
  send({ type: "startAdventure", difficulty, autoplay: false });
  const dependencies = { runSearch: vi.fn(runSearch), reportError: vi.fn(), onSearchEnd: vi.fn() };
  const planner = new ActionPlanner(dependencies);
  function getTargetName() {
    const { target } = planner.chooseCommand(requireRun(table), table.state.fight.turn);
    return table.state.characters.find(({ id }) => id === target).name;
  }
  const waitForSearches = (count) => vi.waitUntil(() => dependencies.onSearchEnd.mock.calls.length === count, 60_000);
  return {
    ...dependencies,
    send,
    getTargetName,
    waitForSearches,
    prepareStep: () => planner.prepareStep(table, OPTIONS),
  };
}

test("an action on normal needs no search", async () => {
  const { prepareStep, getTargetName, runSearch } = await createPlanner("normal");
  expect([prepareStep(), getTargetName()]).toEqual([true, "Ada"]);
  expect(runSearch).not.toHaveBeenCalled();
});

test("an action on hard waits for one search, whose result outlasts a chat message", async () => {
  const { prepareStep, getTargetName, runSearch, waitForSearches, send } = await createPlanner();
  expect([prepareStep(), prepareStep()]).toEqual([false, false]);
  await waitForSearches(1);
  send({ type: "say", text: "Hello" });
  expect([prepareStep(), getTargetName()]).toEqual([true, "Bo"]);
  expect(runSearch).toHaveBeenCalledOnce();
});

test("a result is discarded if the state changes during its search", async () => {
  const { prepareStep, getTargetName, waitForSearches, send } = await createPlanner();
  prepareStep();
  send({ type: "damage", who: "Bo", amount: 9 });
  await waitForSearches(1);
  expect(prepareStep()).toBe(false);
  await waitForSearches(2);
  expect(prepareStep()).toBe(true);
  expect(getTargetName()).not.toBe("Bo");
});

test("a failed search is reported, and the foe acts as on normal", async () => {
  const error = new Error("The worker exited");
  const { prepareStep, getTargetName, waitForSearches, reportError } = await createPlanner("hard", () =>
    Promise.reject(error),
  );
  prepareStep();
  await waitForSearches(1);
  expect([prepareStep(), getTargetName()]).toEqual([true, "Ada"]);
  expect(reportError).toHaveBeenCalledExactlyOnceWith(error);
});
