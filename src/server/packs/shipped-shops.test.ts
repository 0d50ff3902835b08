import { expect, it } from "vitest";
import { buildWriteTranslations, createBilingualTable } from "../testing/bilingual-table.ts";
import { listShippedPacks } from "./shipped.ts";

const arsPacks = (await listShippedPacks())
  .map(({ pack }) => pack)
  .filter(({ game }) => game === "espresso" || game === "moka");

// The price check compares whole designs, so each must survive its translation and the way back.
it.each(arsPacks)("sells every item of $world.name to a player who reads Italian, under shopOnly", async (pack) => {
  const { magister, player, readPlay } = await createBilingualTable(pack.game);
  const items = pack.items
    .filter(({ forSale }) => forSale)
    .map(({ id, design }) => ({ id, item: design, forSale: true }));
  const [{ design: hero }] = pack.heroes;
  await magister.en.sendOrThrow(
    { type: "describeWorld", ...pack.world },
    { type: "setOptions", options: { ...pack.options, shopOnly: true } },
    buildWriteTranslations(pack.translations.it),
    { type: "fileEntries", items, heroes: [{ id: "hero", character: hero }] },
  );
  const character = player.it.parts["libraryHero/hero"].design;
  await player.it.sendOrThrow({ type: "createCharacter", character, preset: "hero" });
  const who = (await readPlay()).characters[0].id;
  await magister.en.sendOrThrow({
    type: "set",
    who,
    coins: 9999,
    ...(pack.game === "espresso" && { derived: { load: 99 } }),
  });
  await player.it.sendOrThrow(
    ...items.map(({ id }) => ({ type: "buy", who, item: player.it.parts[`libraryItem/${id}`].design })),
  );
  expect((await readPlay()).characters[0].items).toMatchObject([...hero.items, ...items.map(({ item }) => item)]);
});
