import { expect, it } from "vitest";
import { listStartingObjects, replacePhrases } from "../creation.ts";

const FENCE = { name: "On guard!", needs: ["Sword"] };
const CLIMB = { name: "Hold on!", needs: ["Rope"] };
const listNames = (design) => listStartingObjects(design).map(({ name }) => name);

it("derives the objects from the phrases while a design lists none", () => {
  const design = replacePhrases({ name: "Rex", phrases: [FENCE] }, [CLIMB]);
  expect([design.objects, listNames(design)]).toEqual([undefined, ["Rope"]]);
});

it("keeps the chosen objects when phrases change, and adds and removes the needed ones", () => {
  const design = { name: "Rex", phrases: [FENCE], objects: [{ name: "Spada" }, { name: "Kite", picture: "wind" }] };
  expect(listNames(replacePhrases(design, [FENCE, CLIMB]))).toEqual(["Spada", "Kite", "Rope"]);
  expect(replacePhrases(design, []).objects).toEqual([{ name: "Kite", picture: "wind" }]);
  expect(listNames(replacePhrases({ ...design, objects: [{ name: "rope" }] }, [FENCE, CLIMB]))).toEqual(["rope"]);
});
