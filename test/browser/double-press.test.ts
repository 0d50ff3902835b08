import { crc32 } from "node:zlib";
import { expect } from "vitest";
import { Random } from "../../src/engine/testing/random.ts";
import { games } from "../../src/games/all.ts";
import { getDemoCommands } from "../../src/server/packs/testing/default-content.ts";
import { Crawler } from "./support/crawler.ts";
import { type BrowserFixture, browserTest, IS_EXHAUSTIVE, SEED } from "./support/fixture.ts";

const ADVANCE_COUNT = IS_EXHAUSTIVE ? 3 : 1;
/** By default, one optional control in this many is pressed. */
const SAMPLE_INTERVAL = IS_EXHAUSTIVE ? 1 : 2;
/** A crawl that stops early must fail. The counts are for one game, and vary with the dice. */
const MIN_CONTROL_COUNTS = { magister: 60, player: 20 };
const MIN_COMMAND_TYPE_COUNT = 6;

/**
 * The games share most screens. A control that opens nothing and sends nothing is pressed only in the first game that
 * has it.
 */
const leafKeys = { magister: new Set<string>(), player: new Set<string>() };

type Game = (typeof games)[keyof typeof games];

/** The names of the demo's characters and items. */
const listContentNames = ({ id }: Game) =>
  [...JSON.stringify(getDemoCommands(id)).matchAll(/"name":"([^"]+)"/g)].map(([, name]) => name);

/** Crawls the screens at each of several turns, and the header last. `otherCrawlers` only advance play. */
async function crawlSeat(game: Game, crawler: Crawler, otherCrawlers: Crawler[] = []) {
  // Consecutive games take different samples of the screens that they share.
  const offset = SEED + Object.values(games).indexOf(game);
  crawler.isSampled = (key) => (crc32(key) + offset) % SAMPLE_INTERVAL === 0;
  const random = new Random(1);
  for (let advanceIndex = 0; advanceIndex < ADVANCE_COUNT; advanceIndex++) {
    await crawler.crawlControls();
    for (const seatCrawler of [crawler, ...otherCrawlers]) await seatCrawler.advancePlay(random);
  }
  await crawler.crawlControls({ includesHeader: true });
  return crawler;
}

async function crawlMagister(fixture: BrowserFixture, game: Game) {
  const { page } = await fixture.openMagister(game.title, { demo: true });
  return crawlSeat(game, await Crawler.attach(page, listContentNames(game), leafKeys.magister));
}

async function crawlPlayer(fixture: BrowserFixture, game: Game) {
  const magister = await fixture.openMagister(game.title, { demo: true });
  const player = await fixture.joinPlayer(magister, "Anna");
  if (game.tabletop) {
    // Out of turn, a hero's actions are unavailable.
    const [, heroInTurn = ""] = /(\w+) is up/.exec(await magister.getStatusText()) ?? [];
    await player
      .getButton(new RegExp(`^Play as ${heroInTurn}`))
      .first()
      .click();
    await player.page.getByText("Make your character").waitFor({ state: "detached" });
  }
  const [crawler, ...otherCrawlers] = await Promise.all(
    [player, magister].map(({ page }) => Crawler.attach(page, listContentNames(game), leafKeys.player)),
  );
  return crawlSeat(game, crawler, game.tabletop ? otherCrawlers : []);
}

/** Each pair shares nearly all its screens, so by default `SEED` selects one game of each. */
const SIBLING_GAME_IDS = [
  ["espresso", "moka"],
  ["moka-live", "espresso-live"],
];
const skippedIds = IS_EXHAUSTIVE ? [] : SIBLING_GAME_IDS.map((gameIds) => gameIds[SEED % 2]);

for (const game of Object.values(games).filter(({ id }) => !skippedIds.includes(id))) {
  browserTest(`no control of ${game.title} performs two different actions on a double press`, async (fixture) => {
    const [magister, player] = await Promise.all([crawlMagister(fixture, game), crawlPlayer(fixture, game)]);
    for (const [seat, crawler] of Object.entries({ magister, player })) {
      leafKeys[seat] = leafKeys[seat].union(crawler.listLeafKeys());
      expect.soft(crawler.violations, seat).toEqual([]);
      expect
        .soft(crawler.activatedKeys.size, `${seat}: controls pressed`)
        .toBeGreaterThanOrEqual(MIN_CONTROL_COUNTS[seat] / SAMPLE_INTERVAL);
    }
    expect(magister.commandTypes.union(player.commandTypes).size).toBeGreaterThanOrEqual(MIN_COMMAND_TYPE_COUNT);
  });
}
