import { expect } from "vitest";
import { MAGISTER } from "../../../../engine/audience.ts";
import { isRefusal } from "../../../../engine/refusal.ts";
import type { PropertyTestConfig } from "../../../../engine/testing/property-config.ts";
import type { Random } from "../../../../engine/testing/random.ts";
import { cloneAsJson } from "../../../../util/json-clone.ts";
import { isInPlay, isRunning } from "../rules/clock.ts";
import { getBuildAt } from "../rules/former-builds.ts";
import type { LiveGame } from "../rules/game.ts";
import type { CharacterSnapshot } from "../rules/judging/deed-context.ts";
import { judgeDeed } from "../rules/judging/judge-deed.ts";
import { MAGISTER_ONLY_DEEDS } from "../rules/permissions.ts";
import { computeRecoveredCondition } from "../rules/recovery.ts";
import type { Design, LiveRuleset } from "../rules/ruleset.ts";
import { type Build, getCurrentValue, type LiveState, listClashes } from "../rules/state.ts";
import { createPreparationSecrets, generatePreparationCommand } from "./preparation-commands.ts";

const REFEREES = ["rita", "ugo"];

interface RandomSelection {
  random: Random;
  who: string;
  other: string;
  card: string;
  item: string;
}

interface LivePropertyOptions {
  heroes: Design[];
  items: object[];
  cards: object[];
  generateOptions(random: Random): object;
  generateDeeds(selection: RandomSelection, state: LiveState): Record<string, object>;
  /** `builds` holds every build with which its entries were judged, since an edit leaves its losses unchanged. */
  checkCharacter(figure: CharacterSnapshot, builds: Build[]): void;
}

/**
 * Reference implementation: recomputes every character and card in chronological order, without the incremental
 * timeline.
 */
function replayFromScratch(ruleset: LiveRuleset, state: LiveState) {
  const values = new Map(
    [...Object.values(state.characters), ...Object.values(state.cards)].map(({ id, history }) => [
      id,
      history[0].value,
    ]),
  );
  const findCharacter = (id, moment) =>
    state.characters[id] && { id, build: getBuildAt(state.characters[id], moment), condition: values.get(id) };
  const moments = [...Object.values(state.entries), ...state.recoveries.map((at) => ({ at, order: -1 }))];
  const verdicts = {};
  for (const moment of moments.sort((left, right) => left.at - right.at || left.order - right.order)) {
    if (!("deed" in moment)) {
      for (const id of Object.keys(state.characters))
        values.set(id, computeRecoveredCondition(ruleset, findCharacter(id, moment), state.options));
      continue;
    }
    const result = judgeDeed(ruleset, moment.deed, {
      ...moment,
      isInPlay: isInPlay(state.clock.periods, moment.at),
      findCharacter: (id) => findCharacter(id, moment),
      findCard: (id) => values.get(id),
    });
    verdicts[moment.id] = isRefusal(result) ? { clash: result.refused } : { told: result.told };
    if (!isRefusal(result)) for (const [id, value] of result.after) values.set(id, value);
  }
  return cloneAsJson({ now: Object.fromEntries(values), verdicts });
}

export function createLivePropertyConfig(
  game: LiveGame,
  ruleset: LiveRuleset,
  { heroes, items, cards, generateOptions, generateDeeds, checkCharacter }: LivePropertyOptions,
): PropertyTestConfig<LiveState> {
  const generateRow = (random: Random) => ({ player: random.pick(["Ada", "Bea"]), character: random.pick(heroes) });
  return {
    game,
    players: REFEREES,

    setUp(table, random) {
      table.sendAsMagister({ type: "setOptions", options: { ...generateOptions(random), recoveryMinutes: 1 } });
      for (const command of game.demo.commands) table.sendAsMagister(command);
    },

    generateMove(state, random) {
      const cast = Object.values(state.characters);
      const [actor, otherId] = [random.pick(cast), random.pick(cast)?.id];
      const who = actor?.id;
      const item = actor && random.pick(getCurrentValue(actor).items)?.name;
      const card = random.pick(Object.keys(state.cards));
      const entries = Object.values(state.entries);
      const commonDeeds = {
        ...generateDeeds({ random, who, other: otherId, card, item }, state),
        checkIn: { who, weaponChecked: random.pickOptional(true), briefed: random.pickOptional(true) },
        steal: { who, item, doer: random.pickOptional(otherId) },
        drop: { who, item },
        pickUp: { who: random.isOneIn(2) ? who : otherId, item, from: who },
        receiveItem: { who: otherId, item, from: who },
        handBack: { who },
        comeBack: { who },
        placeCard: { card, place: "The well" },
        giveItem: { who, item: random.pick(items), also: random.pickOptional([otherId]) },
        writeCard: { design: random.pick(cards) },
      };
      const rareDeeds = {
        outOfGame: { who },
        die: { who },
        checkOut: { who, also: random.pickOptional([otherId]) },
        removeItem: { who, item },
        rewriteCard: { card, design: random.pick(cards), torn: random.pickOptional(false) },
      };
      const adminCommands = {
        createCharacter: generateRow(random),
        importRoster: { rows: [generateRow(random)] },
        revise: {
          who,
          character: actor && {
            ...random.pick([actor.build, ...heroes]),
            name: actor.build.name,
            background: `Chapter ${random.die(9)}`,
          },
          player: random.pickOptional("Cleo"),
        },
        approve: { who: [who], approved: random.isOneIn(2) },
        changeCode: { who },
        remove: { who },
        removeCard: { card },
        strike: { entry: random.pick(entries)?.id },
        letCount: { entry: random.pick(entries.filter(({ verdict }) => "clash" in verdict))?.id },
        erasePersonalData: {},
        ...(random.isOneIn(4) && { timeOut: {} }),
      };
      if (random.isOneIn(7)) return { seat: MAGISTER, command: generatePreparationCommand(state, random, heroes) };
      if (random.isOneIn(8))
        return { seat: MAGISTER, command: { type: isRunning(state.clock) ? "recover" : "timeIn" } };
      const commandGroup = random.isOneIn(6) ? adminCommands : random.isOneIn(12) ? rareDeeds : commonDeeds;
      const type = random.pick(Object.keys(commandGroup));
      const seat =
        (commandGroup === adminCommands || MAGISTER_ONLY_DEEDS.has(type)) && !random.isOneIn(8)
          ? MAGISTER
          : random.pick([MAGISTER, ...REFEREES]);
      const latestTime = Math.max(0, ...entries.map(({ at }) => at));
      const timing =
        commandGroup === adminCommands
          ? {}
          : {
              at: random.pickOptional(random.pickInteger(0, latestTime + 5000), 3),
              waive: random.pickOptional(true, 20),
            };
      return { seat, command: { type, ...commandGroup[type], ...timing } };
    },

    getSituation({ clock, recoveries, characters }, { command }) {
      if (command.type === "revise" && command.character) return characters[command.who]?.build;
      if (command.type === "approve")
        return (command.who ?? command.signUps.map(({ who }) => who)).map((id) => characters[id]?.build);
      if (command.type === "recover") return [clock.periods, recoveries.length];
      return /^time(In|Out)$/.test(command.type) && clock.periods;
    },
    getProgressMove: (state) => ({ seat: MAGISTER, command: { type: isRunning(state.clock) ? "timeOut" : "timeIn" } }),

    checkInvariants(state) {
      const cast = Object.values(state.characters);
      expect(new Set(cast.map(({ code }) => code)).size).toBe(cast.length);
      expect(listClashes(state)).toEqual(Object.values(state.entries).filter(({ verdict }) => "clash" in verdict));
      for (const character of cast) {
        const builds = [character, ...(character.formerBuilds ?? [])].map(({ build }) => build);
        checkCharacter({ ...character, condition: getCurrentValue(character) }, builds);
      }
    },

    secrets: {
      ...createPreparationSecrets(REFEREES, heroes),
      "the Magister's notes on a player": ({ state }) => {
        const [who] = Object.keys(state.characters);
        const createNoteCommands = (text) => [
          { seat: MAGISTER, command: { type: "revise", who, player: "Ada", notes: [["Allergies", text]] } },
        ];
        return (
          who && {
            hiddenFrom: REFEREES,
            firstMoves: createNoteCommands("nuts"),
            secondMoves: createNoteCommands("none"),
          }
        );
      },
    },

    properties: {
      "ends in the same state as if all entries had arrived in chronological order": ({ state }) => {
        const subjects = [...Object.values(state.characters), ...Object.values(state.cards)];
        expect({
          now: Object.fromEntries(subjects.map((subject) => [subject.id, getCurrentValue(subject)])),
          verdicts: Object.fromEntries(Object.values(state.entries).map(({ id, verdict }) => [id, verdict])),
        }).toEqual(replayFromScratch(ruleset, state));
      },
      "stores no player's name in its log or its state": (table) => {
        expect(JSON.stringify([table.entries, table.table])).not.toMatch(/Ada|Bea|Cleo/);
      },
    },
  };
}
