import { foldCase } from "../../util/text.ts";
import { getCounterValue } from "../counters/values.ts";
import { findDocument } from "../documents/documents.ts";
import { isSameName } from "../lookup.ts";
import type { Condition } from "./design.ts";
import { type AdventureRun, filterStanding, listCast, listHeroes, listNamed } from "./run.ts";

function countStanding(run: AdventureRun, name: string): number {
  const keyword = foldCase(name);
  if (keyword === "heroes") return filterStanding(run, listHeroes(run)).length;
  const members = keyword === "npcs" ? listCast(run).filter(({ npc, hidden }) => npc && !hidden) : listNamed(run, name);
  return filterStanding(run, members).length;
}

/** A counter that has been deleted reads as 0. */
function readCounter({ table, personal }: AdventureRun, id: string): number {
  const counter = findDocument(personal, "counter", id);
  return counter ? getCounterValue(table.counterValues, counter) : 0;
}

const isCarried = (run: AdventureRun, itemName: string) =>
  filterStanding(run, listHeroes(run)).some((hero) =>
    run.rules.listItemNames(run.table.play, hero).some((name) => isSameName(name, itemName)),
  );

/** An absent condition holds. */
export function isSatisfied(run: AdventureRun, condition: Condition | undefined): boolean {
  if (!condition) return true;
  const { flag, counter, carrying, standing, difficulty, atMost, not, all, any } = condition;
  const { atLeast = atMost === undefined ? 1 : Number.NEGATIVE_INFINITY } = condition;
  const isInRange = (value: number) => value >= atLeast && value <= (atMost ?? value);
  return (
    (flag === undefined || run.adventure.flags.includes(foldCase(flag))) &&
    (counter === undefined || isInRange(readCounter(run, counter))) &&
    (carrying === undefined || isCarried(run, carrying)) &&
    (standing === undefined || isInRange(countStanding(run, standing))) &&
    (difficulty === undefined || difficulty === run.adventure.difficulty) &&
    (not === undefined || !isSatisfied(run, not)) &&
    (all?.every((operand) => isSatisfied(run, operand)) ?? true) &&
    (any?.some((operand) => isSatisfied(run, operand)) ?? true)
  );
}
