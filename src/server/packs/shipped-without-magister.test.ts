import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { isAdventure } from "../../engine/packs/pack.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { createOwnedTable } from "../../engine/testing/owned-table.ts";
import { Random } from "../../engine/testing/random.ts";
import { listShippedPacks } from "./shipped.ts";

const adventures = (await listShippedPacks()).filter(({ pack }) => isAdventure(pack));
const MAX_CHOICE_COUNT = 12;

test.each(adventures)(
  "an owner with every hero of $id can go back from each choice, and start again",
  async ({ path, pack }) => {
    const { table } = await createOwnedTable(await readFile(path, "utf8"), ["anna"]);
    const random = new Random(1);
    function send(command: object): void {
      expect(isRefusal(table.send("anna", command)), JSON.stringify(command)).toBe(false);
      table.tick();
    }
    /** Has each awaited hero played, until a choice or an ending. */
    function playAwaitedHeroes(): void {
      const findAwaitedId = () => table.view("anna").adventure.awaitedHeroIds[0];
      for (let who = findAwaitedId(); who; who = findAwaitedId()) send({ type: "autoplayHero", who });
    }
    for (const { id } of pack.heroes) send({ type: "createCharacter", preset: id });
    const lobbyView = table.view("anna");
    send({ type: "startAdventure" });
    for (let count = 0; count < MAX_CHOICE_COUNT; count++) {
      playAwaitedHeroes();
      const view = table.view("anna");
      expect(view.adventure.stallReason).toBeNull();
      if (view.adventure.choices.length === 0) break;
      const choice = { type: "choose", choice: random.pick(view.adventure.choices).id };
      send(choice);
      playAwaitedHeroes();
      send({ type: "goBack" });
      expect(table.view("anna")).toEqual(view);
      send(choice);
    }
    send({ type: "restartAdventure" });
    expect(table.view("anna")).toEqual(lobbyView);
  },
);
