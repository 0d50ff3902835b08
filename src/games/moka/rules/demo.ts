export const demo = {
  commands: [
    { type: "openScene", id: "builtIn.cutting" },
    { type: "createCharacter", character: "ottavia", at: { x: 2, y: 3 } },
    { type: "createCharacter", character: "pell", at: { x: 2, y: 5 } },
    { type: "createCharacter", character: "old-boiler", at: { x: 4, y: 4 } },
    { type: "startFight" },
  ],
};
