import { expect, it } from "vitest";
import { createActiveEntryFilter, replayEntries } from "../../../../engine/log/replay.ts";
import { createEmptyTable } from "../../../../engine/table-state.ts";
import { Random } from "../../../../engine/testing/random.ts";
import { cloneAsJson } from "../../../../util/json-clone.ts";
import { parseTime } from "../../../ars/live/testing/test-event.ts";
import { createRunningEvent } from "../../testing/test-event.ts";
import { espressoLive } from "../index.ts";

const MINUTE_MS = 60_000;
const formatTimeAfter = (minutes) => new Date(parseTime("13:40") + minutes * MINUTE_MS).toISOString();

/** Plays a random sequence of wounds and undos. Returns the event and the wounds that were not undone. */
function playRandomSession(seed: number) {
  const [random, event, remainingWounds] = [new Random(seed), createRunningEvent(), []];
  let minutes = 0;
  for (let turn = 0; turn < 60; turn++) {
    minutes += random.die(45);
    event.advanceTo(formatTimeAfter(minutes));
    if (remainingWounds.length > 0 && random.die(5) <= 2) {
      event.sendAsMagister({ type: "undo" });
      remainingWounds.pop();
    } else {
      remainingWounds.push({
        type: "wound",
        who: "Bruno",
        amount: random.die(3),
        at: parseTime(formatTimeAfter(minutes)),
      });
      event.sendAs("rita", remainingWounds.at(-1));
    }
  }
  return { event: event.advanceTo(formatTimeAfter(minutes)), kept: remainingWounds, end: formatTimeAfter(minutes) };
}

it.each([1, 2, 3, 4, 5])(
  "ends in the same state as if commands undone across recoveries had never been sent (seed %i)",
  (seed) => {
    const { event, kept: remainingWounds, end: endTime } = playRandomSession(seed);
    const referenceEvent = createRunningEvent().advanceTo(endTime);
    for (const wound of remainingWounds) referenceEvent.sendAs("rita", wound);
    const getHistory = (testEvent) => testEvent.getCharacter("Bruno").history.map((step) => [step.at, step.value]);
    expect([getHistory(event), event.state.recoveries]).toEqual([
      getHistory(referenceEvent),
      referenceEvent.state.recoveries,
    ]);
  },
);

it("replays to the same state from any snapshot", () => {
  const { entries, table } = playRandomSession(6).event;
  const collectUndoneSequences = (startIndex) =>
    new Set(entries.slice(startIndex).flatMap(({ undoes }) => undoes?.sequence ?? []));
  const snapshots = [];
  replayEntries(espressoLive, createEmptyTable(espressoLive), cloneAsJson(entries), (tableState) =>
    snapshots.push(cloneAsJson(tableState)),
  );
  expect(snapshots.length).toBeLessThan(entries.length - collectUndoneSequences(0).size);
  for (const snapshot of snapshots) {
    const { sequence } = snapshot;
    const undoneSequences = collectUndoneSequences(sequence);
    const earlierUndone = entries.slice(0, sequence).filter((entry) => undoneSequences.has(entry.sequence));
    const laterEntries = cloneAsJson(entries.slice(sequence)).filter(
      createActiveEntryFilter(undoneSequences, earlierUndone),
    );
    expect(replayEntries(espressoLive, snapshot, laterEntries)).toEqual(table);
  }
});
