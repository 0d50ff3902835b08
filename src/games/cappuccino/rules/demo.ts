export const demo = {
  commands: [
    { type: "openScene", id: "builtIn.bridge" },
    { type: "createCharacter", character: "tilly" },
    { type: "createCharacter", character: "milo" },
    { type: "createCharacter", character: "fern" },
    { type: "endTurn" },
  ],
};
