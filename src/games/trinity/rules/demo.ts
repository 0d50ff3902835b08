export const demo = {
  commands: [
    { type: "createCharacter", character: "halla" },
    { type: "createCharacter", character: "tam" },
    { type: "openScene", id: "builtIn.wharf" },
    {
      type: "startChallenge",
      name: "Clear the gangplank",
      skipDeclare: true,
      goals: [
        { kind: "consequence", for: "heroes", die: "d8" },
        { kind: "consequence", for: "foes", die: "d8" },
      ],
    },
  ],
};
