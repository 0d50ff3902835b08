import { MAGISTER } from "../../../engine/audience.ts";
import type { Move, SecretGenerator } from "../../../engine/testing/property-config.ts";
import type { RandomGame } from "../../../engine/testing/random-game.ts";
import { expectSameBytes } from "../../../engine/testing/state-pairs.ts";
import { getDefaultContent } from "../../../server/packs/testing/default-content.ts";
import type { ArcState } from "../rules/state.ts";
import { PLAYERS } from "./command-generators.ts";
import { VERA } from "./test-table.ts";

const { npcs: NPCS } = getDefaultContent("arc");

const toGmMoves = (...commands): Move[] => commands.map((command) => ({ seat: MAGISTER, command }));
const createPlayerSecretPair = (firstCommands, secondCommands, isDisclosedBy?) => ({
  hiddenFrom: PLAYERS,
  firstMoves: toGmMoves(...firstCommands),
  secondMoves: toGmMoves(...secondCommands),
  isDisclosedBy,
});
const createEventMatcher =
  (...types: string[]) =>
  (_move, { events }) =>
    events.some(({ type }) => types.includes(type));
/** The GM may grant the reward of a hidden NPC, which shows that it exists. */
const isCharacterRevealed = createEventMatcher("characterRevealed", "rewardGranted");

/** Returns commands that set `randomiser`, create a character called `name` for Ann, and declare an action for it. */
function buildDeclarationCommands(randomiser: string, name: string) {
  return [
    { type: "setOptions", options: { randomiser } },
    { type: "createCharacter", character: { ...VERA, name }, seat: "ann" },
    { type: "declare", who: name, helps: ["Coordination"] },
  ];
}

/** One side makes one of two choices, which stays secret until its panel is finished. */
function createChoiceSecret(
  randomiser: string,
  type: string,
  firstChoice: object,
  secondChoice: object,
): SecretGenerator<ArcState> {
  return (_table, random) => {
    const [panel, seat] = [`Twin ${random.die(1e9)}`, random.pick(["ann", MAGISTER])];
    // A new scene ensures that no card is already face down.
    const setupMoves = toGmMoves(
      { type: "openScene", keepNpcs: true },
      ...buildDeclarationCommands(randomiser, panel),
      { type: "rule", panel },
    );
    return {
      hiddenFrom: [MAGISTER, ...PLAYERS].filter((otherSeat) => otherSeat !== seat),
      firstMoves: [...setupMoves, { seat, command: { type, panel, ...firstChoice } }],
      secondMoves: [...setupMoves, { seat, command: { type, panel, ...secondChoice } }],
      // The same seat's next choice may be refused because of cards that are already laid.
      isDisclosedBy: (move, entry) =>
        createEventMatcher("panelFinished")(move, entry) || (move.seat === seat && move.command.type === type),
    };
  };
}

const listVisibleNpcs = ({ characters }: ArcState) =>
  characters.filter(({ npc, seat, hidden }) => npc && !seat && !hidden);

export const secrets: Record<string, SecretGenerator<ArcState>> = {
  "whether hidden NPCs exist": () =>
    createPlayerSecretPair([{ type: "addNpcs", character: NPCS.Sniper, count: 2 }], [], isCharacterRevealed),

  "whether an NPC hid or left": ({ state }, random) => {
    const who = random.pick(listVisibleNpcs(state))?.id;
    return who && createPlayerSecretPair([{ type: "hide", who }], [{ type: "remove", who }], isCharacterRevealed);
  },

  "an NPC's sheet": ({ state }, random) => {
    const who = random.pick(listVisibleNpcs(state))?.id;
    const buildEditCommands = ({ characteristics, importance }) => [
      { type: "editSheet", who, characteristics, importance },
    ];
    const isUsed = createEventMatcher(
      "difficultySet",
      "characterSeated",
      "panelDeclared",
      "panelAmended",
      "panelAnswered",
    );
    return (
      who &&
      createPlayerSecretPair(
        buildEditCommands(NPCS["The Baroness"]),
        buildEditCommands(NPCS.Henchman),
        (move, entry) => move.seat === MAGISTER && isUsed(move, entry),
      )
    );
  },

  "the scene's notes and factors": () =>
    createPlayerSecretPair([{ type: "describeScene", notes: "A trap", factors: [{ name: "Tripwire", value: 2 }] }], []),

  // Both difficulties exceed any randomiser's gain, so the result is the same.
  "a secret difficulty": (_table, random) => {
    const [panel, randomiser] = [`Twin ${random.die(1e9)}`, random.pick(["none", "cards", "scissors", "coins"])];
    const buildRulingCommands = (base, name, value) => [
      ...buildDeclarationCommands(randomiser, panel),
      { type: "rule", panel, base, factors: [{ name, value }], secret: true },
    ];
    return createPlayerSecretPair(buildRulingCommands("Easy", "Curse", 40), buildRulingCommands("Extreme", "Ice", 70));
  },

  "whether a secret ruling was by the plot": (_table, random) => {
    const panel = `Twin ${random.die(1e9)}`;
    const buildRulingCommands = (command) => [
      ...buildDeclarationCommands("none", panel),
      { ...command, panel, secret: true },
    ];
    return createPlayerSecretPair(
      buildRulingCommands({ type: "rule" }),
      buildRulingCommands({ type: "decree", verdict: "mustSucceed" }),
    );
  },

  "cards that lie face down": createChoiceSecret("cards", "playCards", { cards: [1, 2, 4] }, { cards: [] }),
  "a sign that is not yet shown": createChoiceSecret("scissors", "showSign", { sign: "stone" }, { sign: "paper" }),
};

/** No command makes two tables differ in a hand alone, so this mutates a forked state directly. */
export function checkHandsAreSecret(table: RandomGame<ArcState>, random) {
  const forkedTable = table.fork();
  const { hands, deck } = forkedTable.state.pack;
  const hand = random.pick(hands);
  if (!hand || deck.length < 4) return;
  hand.cards = deck.splice(0, 4, ...hand.cards);
  deck.reverse();
  const { command } = table.generateStep(random);
  const listVisibleData = (game) =>
    table.seats.filter((seat) => seat !== hand.seat).map((seat) => [game.view(seat), game.preview(seat, command)]);
  expectSameBytes(listVisibleData(forkedTable), listVisibleData(table));
}
