import type { CharacterDesign } from "./schemas.ts";

/** The starting values: approaches 4, 3 and 2, attributes d10, d8 and d6, and 3 Determination. */
export const BLANK_HERO: CharacterDesign = {
  name: "",
  force: 4,
  grace: 3,
  speed: 2,
  physicality: "d10",
  intellect: "d8",
  sociality: "d6",
  resources: [{ name: "", kind: "experience", die: "d8" }],
  hindrances: [{ name: "", kind: "trouble", die: "d8" }],
};

export const BLANK_NPC: CharacterDesign = {
  name: "",
  force: 2,
  grace: 2,
  speed: 2,
  physicality: "d6",
  intellect: "d6",
  sociality: "d6",
};
