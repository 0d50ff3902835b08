export const demo = {
  commands: [
    { type: "openScene", id: "builtIn.quay" },
    { type: "createCharacter", character: "brenna", at: { x: 3, y: 3 } },
    { type: "createCharacter", character: "tiber", at: { x: 2, y: 5 } },
    { type: "createCharacter", character: "isaura", at: { x: 4, y: 5 } },
    { type: "startFight" },
  ],
};
