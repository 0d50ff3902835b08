import { ok } from "node:assert";
import { MAGISTER } from "../../../engine/audience.ts";
import { isPlayedBy, type Players } from "../../../engine/characters/players.ts";
import type { StatePair } from "../../../engine/testing/property-config.ts";
import { ATTITUDES } from "../../ars/attitudes.ts";
import { POTENCY_UNITS, SPELL_EFFECTS } from "../../ars/tabletop/rules/magic/spell.ts";
import type { ArsState } from "../../ars/tabletop/rules/state.ts";
import { PLAYERS } from "../../ars/tabletop/testing/command-generators.ts";
import { createTabletopPropertyConfig } from "../../ars/tabletop/testing/property-config.ts";
import { ruleset2611 } from "../rules/ruleset.ts";
import { espressoFixture } from "./property-config.ts";

const WINGS = { name: "Wings" };
const createSecretPower = (name: string) => ({ name, supernatural: true, secret: true });
const [TELEPATHY, SECOND_SIGHT] = [createSecretPower("Telepathy"), createSecretPower("Second sight")];

const createMage = (secretPower) => ({
  name: "Ysolde",
  corpus: 2,
  celeritas: 1,
  animus: 4,
  powers: [WINGS, secretPower],
  items: [{ name: "Staff", attitude: "animus", bonus: 2 }],
});

const isPowerDisclosure: StatePair<ArsState>["isDisclosedBy"] = ({ command }, { events }) =>
  command.type === "revealPower" || events.some(({ type }) => type === "characterSeated");

const listOtherPlayers = (hero: Players) => PLAYERS.filter((player) => !isPlayedBy(hero, player));

export const propertyConfig2611 = createTabletopPropertyConfig({
  ...espressoFixture,
  ruleset: ruleset2611,
  options: { edition: "26.11" },
  heroes: { ...espressoFixture.heroes, mage: createMage(TELEPATHY) },
  npcs: { ...espressoFixture.npcs, witch: { ...createMage(SECOND_SIGHT), name: "Witch", animus: 7 } },
  getOfferCommands: () => ({ hold: { type: "hold" }, cast: { type: "cast", mana: 1, effect: "healing" } }),
  buildSheetVariation: (who, variant) => [{ type: "setPowers", who, powers: variant === 1 ? [TELEPATHY] : [] }],

  createExtraGenerators(state, random, actor) {
    const who = actor?.id;
    const pickOverride = (seat: string) => random.pickOptional(true, seat === MAGISTER ? 4 : 40);
    return {
      playerCommands: {
        hold: () => ({ who }),
        revealPower: () => ({ who, power: random.pick([TELEPATHY, SECOND_SIGHT, WINGS]).name }),
        cast(seat) {
          const effect = random.pick(SPELL_EFFECTS);
          return {
            who,
            effect,
            mana: random.die(4),
            target: random.pick(state.characters)?.[seat !== MAGISTER && random.isOneIn(3) ? "name" : "id"],
            description: random.pickOptional("Mist"),
            attitude: effect === "bonus" ? random.pickOptional(random.pick(ATTITUDES)) : undefined,
            unit: effect === "other" ? random.pickOptional(random.pick(POTENCY_UNITS)) : undefined,
            distance: random.pickOptional(random.die(9), 4),
            secret: pickOverride(seat),
            waive: pickOverride(seat),
          };
        },
      },
      magisterCommands: {
        mishap: () => ({ text: "Sparks fly", damage: random.pickOptional(random.die(3)) }),
        setPowers: () => ({ who, powers: [WINGS, TELEPATHY].filter(() => random.isOneIn(2)) }),
      },
      options: [{ edition: "16.08" }],
    };
  },

  checkInvariants({ options, characters }) {
    ok(options.edition === "26.11", "the edition is fixed");
    ok(
      characters.every(({ held }) => held.length === 0),
      "nobody holds an action",
    );
  },

  secrets: {
    "which secret power a new hero has": (_table, random) => {
      const seat = random.pick(PLAYERS);
      const buildMoves = (power) => [
        { seat: MAGISTER, command: { type: "createCharacter", character: createMage(power), seat, waive: true } },
      ];
      return {
        hiddenFrom: listOtherPlayers({ seat }),
        firstMoves: buildMoves(TELEPATHY),
        secondMoves: buildMoves(SECOND_SIGHT),
        isDisclosedBy: isPowerDisclosure,
      };
    },

    "whether a character has a secret power": ({ state }, random) => {
      const character = random.pick(state.characters);
      if (!character) return undefined;
      const buildMoves = (...powers) => [{ seat: MAGISTER, command: { type: "setPowers", who: character.id, powers } }];
      return {
        hiddenFrom: listOtherPlayers(character),
        firstMoves: buildMoves(TELEPATHY, WINGS),
        secondMoves: buildMoves(WINGS),
        isDisclosedBy: isPowerDisclosure,
      };
    },
  },
});
