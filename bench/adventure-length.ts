// Estimates how long each shipped adventure takes a newcomer. docs/adventures.md states the model.
import { listOpenChoices } from "../src/engine/adventure/choices.ts";
import { findDirection } from "../src/engine/adventure/director.ts";
import { type AdventureRun, getSceneAdventure, listHeroes } from "../src/engine/adventure/run.ts";
import { SCREEN } from "../src/engine/audience.ts";
import { type Entry, toLogItem } from "../src/engine/log/entry.ts";
import type { MemoryTable } from "../src/engine/memory-table.ts";
import { isAdventure } from "../src/engine/packs/pack.ts";
import { translatorFor } from "../src/games/translators.ts";
import { listShippedPacks } from "../src/server/packs/shipped.ts";
import { stagePlaytest } from "../src/simulation/playtest/plan.ts";
import { playRun } from "../src/simulation/playtest/run.ts";

const RUN_COUNT = 200;
const WORDS_PER_MINUTE = 200;
const DECISION_SECONDS = 8;
const DEFAULT_PACE_MS = 1000;

const countWords = (text: string) => text.split(/\s+/).length;

/** Plays run `runNumber`, and tallies what the player of the hero at `heroIndex` reads, decides and waits for. */
function tallyRun(table: MemoryTable, runNumber: number, heroIndex: number) {
  const t = translatorFor("en", table.game);
  const texts = new Set<string>();
  let resultWordCount = 0;
  let decisionCount = 0;
  let paceSeconds = 0;
  function observeEntry(entry: Entry, run: AdventureRun) {
    for (const { tone, text, dice } of toLogItem(entry, SCREEN)?.lines ?? [])
      if (tone === "story" || tone === "heading") texts.add(t.tell(text));
      else if (tone !== "quiet" && (dice || tone)) resultWordCount += countWords(t.tell(text));
    for (const { text } of getSceneAdventure(run).hints ?? []) texts.add(text);
    if (run.adventure.ending) return;
    const next = findDirection(run, { paceMs: DEFAULT_PACE_MS, playsHeroes: true });
    if (!next) for (const { choice } of listOpenChoices(run)) texts.add(choice.text);
    const heroes = listHeroes(run);
    if (!next || (next.kind === "action" && next.actorId === heroes[heroIndex % heroes.length]?.id)) decisionCount++;
    else paceSeconds += (next.at - run.adventure.lastEntryAt) / 1000;
  }
  playRun(table, { seed: 1, runNumber, tactic: undefined, isUnobserved: false, onEntry: observeEntry });
  const storyWordCount = countWords([...texts].join(" "));
  const minutes =
    (storyWordCount + resultWordCount) / WORDS_PER_MINUTE + (decisionCount * DECISION_SECONDS + paceSeconds) / 60;
  return { storyWordCount, resultWordCount, decisionCount, paceSeconds, minutes };
}

const estimates: Record<string, object> = {};
for (const { id, pack } of (await listShippedPacks()).filter((shipped) => isAdventure(shipped.pack))) {
  const table = await stagePlaytest({ pack });
  const tallies = Array.from({ length: RUN_COUNT }, (_, index) => tallyRun(table, index + 1, index));
  const getQuantile = (key: keyof (typeof tallies)[number], fraction = 0.5) =>
    Math.round(tallies.map((tally) => tally[key]).sort((left, right) => left - right)[fraction * RUN_COUNT] ?? 0);
  estimates[id] = {
    "story words": getQuantile("storyWordCount"),
    "result words": getQuantile("resultWordCount"),
    decisions: getQuantile("decisionCount"),
    "pace, s": getQuantile("paceSeconds"),
    "median, min": getQuantile("minutes"),
    "10%": getQuantile("minutes", 0.1),
    "90%": getQuantile("minutes", 0.9),
  };
}
console.table(estimates);
