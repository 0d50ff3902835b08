import { expect, test } from "vitest";
import { roll } from "../dice/index.ts";
import { answer, BadFile, readCharacter, translatorFor } from "../index.ts";
import { startServer } from "../server/index.ts";
import { createTestDirectory } from "../storage/testing/test-store.ts";
import { BadEncounter, BadPlaytest, playtest, readPackText, stage } from "./sim-node.ts";

test("a BadFile's message and stack give each problem with its line", async () => {
  const error = await readCharacter("game: espresso\nname: Ada\ncorpus: many\nceleritas: 3").catch((cause) => cause);
  expect(error).toBeInstanceOf(BadFile);
  expect(error.message).toBe("line 1: animus is missing.\nline 3: corpus must be a number, not many.");
  expect(error.stack).toContain(error.message);
});

test("a BadEncounter's and a BadPlaytest's message give the cause", async () => {
  const encounterError = await stage({ game: "arc", sides: [] }).catch((cause) => cause);
  expect(encounterError).toBeInstanceOf(BadEncounter);
  expect(encounterError.message).toMatch(/^game: Fights can be simulated in espresso/);

  const pack = await readPackText("{ game: espresso, name: Empty }");
  const playtestError = await playtest({ pack }, { workers: 1 }).catch((cause) => cause);
  expect(playtestError).toBeInstanceOf(BadPlaytest);
  expect(playtestError.message).toBe("There is no scene to start from.");
});

test("an unknown language or kind of question is named", () => {
  const message = "language must be one of en, it, and is it-IT";
  expect(() => translatorFor("it-IT")).toThrow(message);
  expect(() => roll("d6", { language: "it-IT" }).meaning).toThrow(message);
  expect(() => answer({ kind: "contst" })).toThrow("Unknown question kind: contst");
});

test("startServer drops the trailing slash of publicUrl, and rejects one with no scheme", async () => {
  const settings = { data: createTestDirectory(), host: "127.0.0.1", port: 0 };
  await expect(startServer({ ...settings, publicUrl: "play.example.org" })).rejects.toThrow(/^publicUrl must be/);
  const server = await startServer({ ...settings, publicUrl: "https://play.example.org/" });
  await server.close();
  expect(server.addresses()).toEqual(["https://play.example.org"]);
});
