import { MAGISTER } from "../../../../engine/audience.ts";
import type { Move, SecretGenerator } from "../../../../engine/testing/property-config.ts";
import type { Random } from "../../../../engine/testing/random.ts";
import type { Design } from "../rules/ruleset.ts";
import type { LiveState } from "../rules/state.ts";

/** Generates a command about sign-ups, factions or secret goals. */
export function generatePreparationCommand(state: LiveState, random: Random, heroes: Design[]): Move["command"] {
  const id = random.pick(["first", "second"]);
  const who = random.pick(Object.keys(state.characters));
  const faction = random.pick(Object.keys(state.factions ?? {}));
  const name = random.pick(["Owls", "Foxes", "Moths"]);
  const player = random.pick(["Ada", "Bea"]);
  const submit = {
    type: "submitSignUp",
    id,
    version: state.signUpApprovals?.[id]?.version,
    player,
    contact: "Cleo@example.org",
    character: { ...random.pick(heroes), name: `Newcomer ${random.die(9)}` },
  };
  const approve = { type: "approve", signUps: [{ id, who: random.pickOptional(who, 3) }] };
  const open = { type: "configureSignUp", open: !random.isOneIn(8), replaceLink: random.pickOptional(true) };
  return random.pick([
    ...[open, open, submit, submit, submit, approve, approve],
    { type: "returnSignUp", id, note: random.isOneIn(4) ? null : "Shorter, Ada" },
    { type: "deleteSignUp", id },
    { type: "writeFaction", faction: random.pickOptional(faction), name, text: `Password ${random.die(9)}` },
    { type: "removeFaction", faction },
    { type: "assignSecrets", who: [who], faction: faction ?? null, goal: random.pickOptional("Find the key") },
    {
      type: "importRoster",
      rows: [{ player, character: random.pick(heroes), secrets: { faction: name, goal: "Ring the bell" } }],
    },
  ]);
}

const toMagisterMoves = (commands: Move["command"][]) => commands.map((command) => ({ seat: MAGISTER, command }));

export const createPreparationSecrets = (
  referees: string[],
  heroes: Design[],
): Record<string, SecretGenerator<LiveState>> => ({
  "a character's faction and secret goal": ({ state }) => {
    const [who] = Object.keys(state.characters);
    const createMoves = (text) =>
      toMagisterMoves([
        { type: "writeFaction", name: text, text },
        { type: "assignSecrets", who: [who], faction: text, goal: text },
      ]);
    return who && { hiddenFrom: referees, firstMoves: createMoves("Regicides"), secondMoves: createMoves("Loyalists") };
  },
  "a sign-up that is not approved": () => {
    const openLink = { type: "configureSignUp", open: true };
    const submit = { type: "submitSignUp", id: "secret", player: "Ada", character: heroes[0] };
    return {
      hiddenFrom: referees,
      firstMoves: toMagisterMoves([openLink, submit]),
      secondMoves: toMagisterMoves([openLink]),
    };
  },
});
