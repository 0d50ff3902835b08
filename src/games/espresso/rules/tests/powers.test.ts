import { expect, test } from "vitest";
import { MAGISTER } from "../../../../engine/audience.ts";
import { englishTranslator } from "../../../translators.ts";
import {
  createPartyTable,
  createPartyTable2611,
  createTable2611,
  EspressoTestTable,
} from "../../testing/test-table.ts";

const WINGS = { name: "Wings" };
const TELEPATHY = { name: "Telepathy", supernatural: true, secret: true };

const buildCreateCommand = (powers, animus: number) => ({
  type: "createCharacter",
  character: { name: "Aello", corpus: 3, celeritas: 3, animus, powers },
});

test("a hero with wings and night sight, both natural, has 8 points for Attitudes", () => {
  const table = createTable2611();
  const powers = [WINGS, { name: "Night sight" }];
  expect(table.expectRefusal("ann", buildCreateCommand(powers, 4))).toMatch(/\b8\b/);
  table.sendAs("ann", buildCreateCommand(powers, 2));
  expect(table.getSheet("Aello").powers).toEqual(powers);
});

test("a supernatural power costs 2, and only such a power can be secret", () => {
  const table = createTable2611();
  expect(table.expectRefusal("ann", buildCreateCommand([{ ...WINGS, secret: true }], 3))).toContain(
    "Only a supernatural power can be secret.",
  );
  table.expectRefusal("ann", buildCreateCommand([TELEPATHY], 3));
  table.sendAs("ann", buildCreateCommand([TELEPATHY], 2));
});

test("other players see a secret power only once its player reveals it", () => {
  const table = createPartyTable2611({ rogar: { powers: [WINGS, TELEPATHY] } });
  const getLooks = () => englishTranslator.tell(table.view("bob")[`token/${table.getCharacter("Rogar").id}`].looks);
  expect(getLooks()).toBe("Wings");
  expect(table.serializeVisibleData("bob")).not.toContain("Telepathy");
  expect(table.serializeVisibleData("ann")).toContain("Telepathy");

  const revealCommand = { type: "revealPower", who: "Rogar", power: "telepathy" };
  expect(table.expectRefusal("bob", revealCommand)).toBe(table.expectRefusal("bob", { ...revealCommand, power: "X" }));
  table.sendAs("ann", revealCommand);
  expect(getLooks()).toBe("Wings and Telepathy");
  expect(table.getLogText("bob").at(-1)).toBe("Rogar shows a power: Telepathy.");
  expect(table.expectRefusal("ann", revealCommand)).toBe("Rogar has no secret power called “telepathy”.");
});

test("the Magister grants a secret power with no trace for other players", () => {
  const table = createPartyTable2611();
  const visibleData = table.serializeVisibleData("bob");
  table.sendAsMagister({ type: "setPowers", who: "Rogar", powers: [TELEPATHY] });
  expect(table.getSheet("Rogar").powers).toEqual([TELEPATHY]);
  expect(table.serializeVisibleData("bob")).toBe(visibleData);
});

test("16.08 refuses powers, and says why", () => {
  const reason = "Powers exist only in edition 26.11.";
  expect(new EspressoTestTable().expectRefusal("ann", buildCreateCommand([WINGS], 3))).toContain(reason);
  expect(createPartyTable().expectRefusal(MAGISTER, { type: "setPowers", who: "Rogar", powers: [] })).toContain(reason);
});

test("a ready-made hero's secret power is masked until a player takes the hero", () => {
  const table = createTable2611();
  const { character } = buildCreateCommand([WINGS, TELEPATHY], 1);
  table.sendAsMagister({ type: "fileHero", character });
  const { id, design } = Object.entries(table.view("ann")).find(([key]) => key.startsWith("libraryHero/"))[1];
  expect(table.view(MAGISTER)[`libraryHeroDesign/${id}`]).toEqual(character);
  expect(table.serializeVisibleData("ann")).not.toContain("Telepathy");

  table.sendAs("ann", { type: "createCharacter", character: design, preset: id });
  expect(table.getSheet("Aello").powers).toEqual([WINGS, TELEPATHY]);
  expect(table.serializeVisibleData("bob")).not.toContain("Telepathy");
});
