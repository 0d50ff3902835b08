import { expect, it } from "vitest";
import { listNamed } from "../../../../engine/adventure/run.ts";
import { getById } from "../../../../engine/lookup.ts";
import { listShippedPacks } from "../../../../server/packs/shipped.ts";
import { stagePlaytest } from "../../../../simulation/playtest/plan.ts";
import { playRun } from "../../../../simulation/playtest/run.ts";
import { createDesign, TrinityTestTable } from "../../testing/test-table.ts";
import { adventure } from "../adventure/index.ts";
import { findParticipant, getChallengeContext } from "../challenge/challenge-context.ts";
import { groupKeysByApproach } from "../challenge/pool.ts";
import { findPendingTask } from "../challenge/tasks.ts";
import { buildOffers } from "../offers.ts";
import { APPROACHES, type TrinityState } from "../state.ts";

const RUN_COUNT = 150;

/** Returns the command of the first or primary control that the dock shows for the character's pending task. */
function chooseDefaultCommand(state: TrinityState, who: string) {
  const [character, context] = [getById(state.characters, who), getChallengeContext(state)];
  const task = findPendingTask(state, context, character);
  const { due } = buildOffers(state, character, task, context, findParticipant(context, who));
  switch (due.task) {
    case "assign":
      return { type: "assign", who, ...groupKeysByApproach(due.suggested) };
    case "improve": {
      const approach = APPROACHES.find((candidate) => due.bonus?.closed[candidate] === null);
      return approach ? { type: "placeBonus", who, approach } : { type: due.bonus ? "discardBonus" : "keep", who };
    }
    case "cancel":
      return { type: "cancel", who, cancels: [] };
    case "resolve":
      return { type: "resolve", who, outcomes: due.suggested };
    case "suffer":
      return { type: "suffer", who, as: due.answers[0].as, under: due.answers[0].under };
    case "setback":
      return { type: "leaveSetbacks", who };
    default:
      return { type: due.task, who };
  }
}

const getDue = (table: TrinityTestTable) => table.view("ann")[`offers/${table.getCharacter("Ada").id}`].due;

function listAnswersInConflict(die: string, ada = {}) {
  const table = new TrinityTestTable({ ada });
  table.startOpposedChallenge({ goals: [{ kind: "consequence", for: "foes", die: "d8" }] });
  return getDue(table.inflictConsequence("Ada", die)).answers.map(({ as, isSafe }) => [as, isSafe]);
}

it("offers first the answers to a consequence that do not lose the conflict", () => {
  expect(listAnswersInConflict("d4")).toEqual([
    ["consequence", true],
    ["stress", true],
  ]);
  expect(listAnswersInConflict("d8", { determination: 1 })).toEqual([
    ["stress", true],
    ["avoid", true],
    ["consequence", false],
  ]);
});

it("offers the plain consequence first to a hero who already counts toward the goal", () => {
  const table = new TrinityTestTable();
  table.sendAsGuide("createCharacter", { character: createDesign("Ben") });
  table.inflictConsequence("Ada", "d8", "intellect").sendForCharacter("Ada", "suffer", { as: "consequence" });
  table.startOpposedChallenge({ goals: [{ kind: "consequence", for: "foes", die: "d8" }] });
  expect(getDue(table.inflictConsequence("Ada", "d8")).answers[0]).toMatchObject({
    as: "consequence",
    advancesGoal: false,
  });
});

it("suggests a resource that the hero's side made, but none that the story guide laid", () => {
  const table = new TrinityTestTable({ ada: { force: 5, grace: 5 } });
  table.sendAsGuide("laySituation", { name: "Fog", die: "d12" }).startOpposedChallenge();
  table.rollPools({ force: [5, 5] }, { force: [2] });
  table.sendForCharacter("Ada", "resolve", { outcomes: [{ kind: "resource", name: "High ground", successes: 2 }] });
  const { suggested } = getDue(table.sendAsGuide("moveOn"));
  expect(suggested.filter(({ die }) => die.kind === "situational").map(({ die }) => die.name)).toEqual(["High ground"]);
});

it.each([[["Dorabella"]], [["Fitch"]], [["Dorabella", "Fitch", "Orlando", "Nan Quill"]]])(
  "usually wins the last fight of The Third Act if the players of %j accept every default",
  async (playedNames) => {
    const { pack } = (await listShippedPacks()).find(({ id }) => id === "the-third-act");
    const stagedTable = await stagePlaytest({ pack });
    const chooseCommand = (state: TrinityState, actorId: string, tactic: string) =>
      playedNames.includes(getById(state.characters, actorId).name)
        ? chooseDefaultCommand(state, actorId)
        : adventure.chooseCommand(state, actorId, tactic);
    const { game } = stagedTable;
    Object.assign(stagedTable, {
      game: { ...game, tabletop: { ...game.tabletop, adventure: { ...adventure, chooseCommand } } },
    });
    const runs = Array.from({ length: RUN_COUNT }, (_, index) =>
      playRun(stagedTable, { seed: 1, runNumber: index + 1, tactic: undefined, isUnobserved: true, onEntry() {} }),
    );
    expect(runs.filter(({ outcome }) => outcome.stuckReason)).toEqual([]);
    const fights = runs.filter(({ run }) => run.adventure.sceneId === "stage");
    // The office's two bailiffs stay there, even if they were avoided. The alarm can bring one other.
    for (const { run } of fights) expect(listNamed(run, "Bailiff").length).toBeLessThanOrEqual(1);
    const winCount = fights.filter(({ outcome }) => outcome.ending.outcome === "good").length;
    expect(winCount / fights.length).toBeGreaterThanOrEqual(0.72);
  },
);
