import { expect, test } from "vitest";
import { translatorFor } from "../../../../games/translators.ts";
import { describeCause, describeChoice } from "./sentences.ts";

const createContext = (language) => ({
  t: translatorFor(language),
  findName: (_list, id) => ({ yard: "The yard", doom: "Doom" })[id],
  formatTest: () => "Celeritas",
});

test.each([
  ["en", "If “alarm” is not set: test Celeritas; on success go to The yard; on failure go to a missing scene"],
  [
    "it",
    "Se il segnale «alarm» non è attivo: prova Celeritas; se riesce vai a The yard; se fallisce vai a una scena mancante",
  ],
])("describes a choice in %s", (language, expected) => {
  const choice = { when: { not: { flag: "alarm" } }, test: {}, success: [{ goTo: "yard" }], failure: [{ goTo: "x" }] };
  expect(describeChoice(createContext(language), choice)).toBe(expected);
});

test("describes every key of a condition, and parenthesises nested lists", () => {
  const when = { counter: "doom", atMost: 2, not: { any: [{ carrying: "Key" }, { standing: "Heroes", atLeast: 3 }] } };
  expect(describeCause(createContext("en"), { on: "condition", when })).toBe(
    "When Doom is at most 2 and it is false that (a hero carries Key or the heroes standing number at least 3)",
  );
});
