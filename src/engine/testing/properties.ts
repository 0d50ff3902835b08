import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { englishTranslator } from "../../games/translators.ts";
import type { Message } from "../../i18n/message.ts";
import { testFileProperties } from "../../server/testing/campaign-properties.ts";
import { cloneAsJson } from "../../util/json-clone.ts";
import { MAGISTER } from "../audience.ts";
import { createSourceDice } from "../commands/dice.ts";
import type { GameState } from "../game.ts";
import type { Entry } from "../log/entry.ts";
import { replayEntries } from "../log/replay.ts";
import { isRefusal } from "../refusal.ts";
import { pickSceneState } from "../scenes/state.ts";
import { createEmptyTable } from "../table-state.ts";
import { buildSections } from "../views/sections.ts";
import { SerializedView } from "../views/serialized-view.ts";
import { buildTableFragments, findStaleSections } from "../views/table-view.ts";
import { castSecrets } from "./cast-commands.ts";
import { counterAndRollSecrets } from "./counters-and-rolls.ts";
import { playDelayedCommand } from "./delayed-commands.ts";
import { documentSecrets, itemSecrets } from "./document-secrets.ts";
import type { PropertyTestConfig } from "./property-config.ts";
import { Random } from "./random.ts";
import { RandomGame, type Step } from "./random-game.ts";
import { sceneSecrets } from "./scene-commands.ts";
import { expectSameBytes, generateWhisperSecret, playStatePair } from "./state-pairs.ts";

// For a longer run: PROPERTY_EFFORT=20 PROPERTY_SEED=7 npx vitest run properties
const RUN_MULTIPLIER = Number(process.env.PROPERTY_EFFORT ?? 1);
const SEED = Number(process.env.PROPERTY_SEED ?? 1);
const MOVES_PER_GAME = 120;
const MAX_BATCHES = 20;

/** Registers the properties that every game must have. */
export function testProperties<State extends GameState>(config: PropertyTestConfig<State>): void {
  const { game } = config;

  function runInRandomGames(
    gameCount: number,
    check: (table: RandomGame<State>, random: Random) => void,
    batchIndex = 0,
  ) {
    const property = fc.property(fc.noShrink(fc.noBias(fc.integer())), (seed) => {
      const [table, random] = [new RandomGame(config), new Random(seed)];
      try {
        config.setUp(table, random);
        check(table, random);
      } catch (error) {
        const moves = table.sentSteps.slice(-5).map(({ seat, command }) => `${seat}: ${JSON.stringify(command)}`);
        throw new Error(`The last moves were:\n${moves.join("\n")}`, { cause: error });
      }
    });
    return fc.assert(property, { seed: SEED + 1000 * batchIndex, numRuns: gameCount * RUN_MULTIPLIER });
  }

  /** `check` must play the step that it receives. */
  function runAtEachStep(
    gameCount: number,
    check: (table: RandomGame<State>, step: Step, random: Random) => void,
    batchIndex = 0,
  ) {
    return runInRandomGames(
      gameCount,
      (table, random) => {
        for (let move = 0; move < MOVES_PER_GAME; move++) check(table, table.generateStep(random), random);
      },
      batchIndex,
    );
  }

  describe(`${game.title} in random play`, () => {
    it("preserves its invariants, never deadlocks, and accepts every command type", async () => {
      const unacceptedTypes = new Set(game.commands.options.flatMap((schema) => [...schema.shape.type.values]));
      const { disabledCommands = [] } = config;
      for (const type of disabledCommands) unacceptedTypes.delete(type);
      const checkStep = (table, step) => {
        if (isRefusal(table.play(step))) return;
        expect(disabledCommands).not.toContain(step.command.type);
        unacceptedTypes.delete(step.command.type);
        config.checkInvariants(table.state);
        const { seat, command } = config.getProgressMove(table.state);
        expect(table.preview(seat, command)).not.toHaveProperty("refused");
      };
      // Some commands are rarely possible, so further batches are played until each has been accepted.
      for (let batchIndex = 0; batchIndex < MAX_BATCHES && unacceptedTypes.size > 0; batchIndex++)
        await runAtEachStep(15, checkStep, batchIndex);
      expect([...unacceptedTypes]).toEqual([]);
    });

    it("produces only messages that translate to English", async () => {
      await runAtEachStep(10, (table, step) => {
        const outputs = [table.preview(step.seat, step.command), table.play(step)];
        if (!isRefusal(outputs[1])) outputs.push(buildTableFragments(table), game.summary(table.state));
        const invalidMessages = collectMessages(outputs).filter((message) => {
          const text = englishTranslator.tell(message);
          return text === message.key || /undefined|NaN|\[object/.test(text);
        });
        expect(invalidMessages).toEqual([]);
      });
    });

    it("is not mutated by a preview or a refused command", async () => {
      await runAtEachStep(5, (table, step) => {
        const before = JSON.stringify([table.table, table.entries.length]);
        table.preview(step.seat, step.command);
        expect(JSON.stringify([table.table, table.entries.length])).toBe(before);
        if (isRefusal(table.play(step))) expect(JSON.stringify([table.table, table.entries.length])).toBe(before);
      });
    });

    it("does not mutate the state in decide, settle, view or prompts", async () => {
      await runAtEachStep(5, (table, step, { die }) => {
        const state = freezeDeep(cloneAsJson(table.state));
        const { players } = table.table;
        const context = {
          actor: step.seat,
          players,
          now: step.now,
          dice: createSourceDice(die),
          random: die,
          generateId: () => "id",
          personal: table.personal,
        };
        const command = game.commands.safeParse(step.command).data;
        if (command) game.decide(state, command, context);
        buildSections(game.view.sections, state, table.personal);
        game.prompts(state);
        // Between commands there must be nothing left to settle.
        expect(game.settle(state, { ...context, now: table.entries.at(-1).at })).toEqual([]);
        table.play(step);
      });
    });

    it("reproduces the live state by replaying its log", async () => {
      await runAtEachStep(10, (table, step, random) => {
        table.play(step);
        if (random.isOneIn(20))
          expectSameBytes(replayEntries(game, createEmptyTable(game), cloneAsJson(table.entries)), table.table);
      });
    });

    it("keeps its view current by rebuilding only what events invalidate", async () => {
      await runInRandomGames(8, (table, random) => {
        const view = new SerializedView();
        const updateView = (entries?: Entry[]) => {
          const steps = view.buildPatch(table, findStaleSections(table, entries));
          let step = steps.next();
          while (!step.done) step = steps.next();
          view.applyPatch(step.value);
        };
        updateView();
        for (let move = 0; move < MOVES_PER_GAME;) {
          const entryCount = table.entries.length;
          // A batch is invalidated on the state after its last entry.
          do table.play(table.generateStep(random));
          while (++move % MOVES_PER_GAME && random.isOneIn(5));
          const batch = table.entries.slice(entryCount);
          const undoneSequences = new Set(batch.flatMap(({ undoes }) => undoes?.sequence ?? []));
          updateView([
            ...table.entries.slice(0, entryCount).filter(({ sequence }) => undoneSequences.has(sequence)),
            ...batch,
          ]);
          const expected = buildTableFragments(table).map(({ key, audience, value }) => ({
            key,
            audience,
            json: JSON.stringify(value),
          }));
          expectSameBytes(view.listFragments(), expected);
        }
      });
    });

    if (game.copyState) {
      it("leaves a copy of its state unchanged", async () => {
        await runAtEachStep(3, (table, step) => {
          const [copy, json] = [game.copyState(table.state), JSON.stringify(table.state)];
          table.play(step);
          expect(JSON.stringify(copy)).toBe(json);
        });
      });
    }

    it("behaves identically after a JSON round trip", async () => {
      await runAtEachStep(5, (table, step) => {
        const restoredTable = table.fork();
        expectSameBytes([restoredTable.play(step), restoredTable.table], [table.play(step), table.table]);
      });
    });

    it("applies a delayed command to the situation that its sender saw, or refuses it and changes nothing", async () => {
      const counts = { invalid: 0, accepted: 0, refused: 0, stale: 0, spoiled: 0 };
      await runInRandomGames(10, (table, random) => {
        for (let attemptIndex = 0; attemptIndex < 30; attemptIndex++) counts[playDelayedCommand(table, random)]++;
      });
      expect(counts.stale).toBeGreaterThan(0);
      // Concurrent commands must rarely invalidate a command.
      expect(counts.spoiled).toBeLessThan(counts.accepted / 20);
    });

    it("restores the previous state when a command is undone", async () => {
      let undoCount = 0;
      await runAtEachStep(5, (table, step) => {
        const before = cloneAsJson(table.table);
        const entry = table.play(step);
        if (isRefusal(entry) || entry.undoableBy === "nobody") return;
        const copy = table.fork();
        copy.sendAs(entry.undoableBy === "sender" ? step.seat : MAGISTER, { type: "undo" });
        expectSameBytes({ ...copy.table, sequence: before.sequence }, before);
        undoCount++;
      });
      expect(undoCount).toBeGreaterThan(0);
    });

    if (game.tabletop) {
      it("times out every late hero without a refusal, and reproduces the deadlines by replay", async () => {
        let timeoutCount = 0;
        await runAtEachStep(8, (table, step, random) => {
          if (!table.table.turnTimer) table.sendAsMagister({ type: "configure", turnSeconds: 10 });
          table.play(step);
          const entryCount = table.entries.length;
          table.tick();
          const timeouts = table.entries.slice(entryCount);
          timeoutCount += timeouts.length;
          expect(timeouts.flatMap(({ lines }) => lines).filter(({ text }) => text.key === "log.timeUpRefused")).toEqual(
            [],
          );
          config.checkInvariants(table.state);
          if (random.isOneIn(20))
            expectSameBytes(replayEntries(game, createEmptyTable(game), cloneAsJson(table.entries)), table.table);
        });
        expect(timeoutCount).toBeGreaterThan(0);
      });

      it("resumes a scene exactly as it was left", async () => {
        let roundTripCount = 0;
        await runAtEachStep(10, (table, step, random) => {
          table.play(step);
          if (random.isOneIn(4) && expectRoundTrip(table)) roundTripCount++;
        });
        expect(roundTripCount).toBeGreaterThan(100);
      });
    }

    for (const [name, generateSecret] of Object.entries({
      "a whisper": generateWhisperSecret,
      ...(game.tabletop && { ...documentSecrets, ...sceneSecrets, ...castSecrets, ...counterAndRollSecrets }),
      ...(game.tabletop?.item && itemSecrets),
      ...config.secrets,
    })) {
      it(`leaks nothing about ${name} in another seat's view, log, refusals or previews`, async () => {
        let comparedCount = 0;
        const comparePairs = (table, random) => {
          for (let roundIndex = 0; roundIndex < 3; roundIndex++) {
            for (let move = random.die(40); move > 0; move--) table.play(table.generateStep(random));
            const statePair = generateSecret(table, random);
            if (statePair?.hiddenFrom.length) comparedCount += playStatePair(table, statePair, random, 25);
          }
        };
        // A secret cannot be created in every state, so further batches are played until enough moves are compared.
        for (let batchIndex = 0; batchIndex < MAX_BATCHES && comparedCount <= 100; batchIndex++)
          await runInRandomGames(4, comparePairs, batchIndex);
        expect(comparedCount).toBeGreaterThan(100);
      });
    }

    testFileProperties(
      config,
      Array.from({ length: 2 * RUN_MULTIPLIER }, (_, index) => 1000 * SEED + index),
    );

    for (const [title, check] of Object.entries(config.properties ?? {})) {
      it(title, async () => {
        await runAtEachStep(5, (table, step, random) => {
          if (!isRefusal(table.play(step))) check(table, random);
        });
      });
    }
  });
}

function collectMessages(value: unknown): Message[] {
  if (typeof value !== "object" || value === null) return [];
  const isMessage = "key" in value && Object.keys(value).every((field) => field === "key" || field === "params");
  const nestedMessages = Object.values(isMessage ? ((value as Message).params ?? {}) : value).flatMap(collectMessages);
  return isMessage ? [value as Message, ...nestedMessages] : nestedMessages;
}

function freezeDeep<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(freezeDeep);
  return value;
}

/**
 * On a copy of `table`, suspends and resumes the current scene, and asserts that its state is unchanged. Returns false
 * if it could not be suspended.
 */
function expectRoundTrip(table: RandomGame<GameState>): boolean {
  const { game } = table;
  const copy = table.fork();
  const sceneId = copy.table.scenes.current?.id;
  if (isRefusal(copy.send(MAGISTER, { type: "openScene", name: "Elsewhere" }))) return false;
  if (!copy.table.scenes.suspended.some(({ id }) => id === sceneId)) return false;
  copy.sendAsMagister({ type: "openPrepared", scene: sceneId });
  const [expected, actual] = [table, copy].map(({ state }) => {
    const scene = structuredClone(pickSceneState(game, state));
    table.config.clearOnSceneChange?.(scene);
    return scene;
  });
  expect(actual).toEqual(expected);
  return true;
}
