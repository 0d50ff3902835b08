import { expect, test } from "vitest";
import { getCommandFields, listCommandTypes } from "../../../../engine/adventure/schemas.ts";
import { games } from "../../../../games/all.ts";
import { PICTURES } from "../../../../games/cappuccino/rules/state.ts";
import { translatorFor } from "../../../../games/translators.ts";
import { commandForm } from "../../../../i18n/locales/en/command-form.ts";
import { listCommandTexts } from "./command-labels.ts";
import { findVariantIndex, isEditableCommand, listCommandFields } from "./command-shapes.ts";

const listFields = (type, game = games.espresso) => listCommandFields(getCommandFields(game, type));

test("a command's fields have their shapes, and the required ones come first", () => {
  expect(listFields("setDoor")).toEqual([
    { key: "door", isRequired: true, shape: { kind: "text" } },
    { key: "state", isRequired: false, shape: { kind: "enum", options: ["open", "closed", "locked"] } },
    { key: "secret", isRequired: false, shape: { kind: "boolean" } },
  ]);
  expect(listFields("reveal")).toMatchObject([{ key: "who", shape: { kind: "list", element: { kind: "text" } } }]);
  expect(listFields("place")[1].shape).toMatchObject({ kind: "object", fields: [{ key: "x" }, { key: "y" }] });
});

test("a value selects its variant of a union, by type or by discriminant", () => {
  const itemVariants = listFields("grantItem")[1].shape.variants;
  expect([{ name: "Rope" }, "Rope", undefined].map((item) => findVariantIndex(itemVariants, item))).toEqual([0, 1, -1]);
  const goalVariants = listFields("setGoals", games.trinity)[0].shape.element.variants;
  expect(findVariantIndex(goalVariants, { kind: "resource" })).toBe(2);
});

test("a command that requires a seat's id is not editable", () => {
  const isEditable = (type) => isEditableCommand(getCommandFields(games.espresso, type));
  expect(["grantPoints", "recast"].map(isEditable)).toEqual([false, true]);
});

test("a command's summary translates its options, and not its names", () => {
  const schemas = getCommandFields(games.espresso, "setDoor");
  const command = { type: "setDoor", door: "stone", state: "open", secret: true };
  expect(listCommandTexts(translatorFor("it"), {}, schemas, command)).toEqual(["stone", "Aperta"]);
});

function* listLabelKeys(shape) {
  if (shape.kind === "boolean") yield* ["option.true", "option.false"];
  // Cappuccino's pictures have that game's labels, and icons have their own picker.
  for (const option of shape.options ?? [])
    if (!/^d?\d/.test(option) && !PICTURES.includes(option)) yield `option.${option}`;
  for (const child of shape.variants ?? (shape.element ? [shape.element] : [])) yield* listLabelKeys(child);
  for (const field of shape.fields ?? []) {
    yield `field.${field.key}`;
    if (field.key !== "icon") yield* listLabelKeys(field.shape);
  }
}

test("the catalogue labels exactly the fields and options of the table games' commands", () => {
  const fields = Object.values(games)
    .filter(({ tabletop }) => tabletop)
    .flatMap((game) => listCommandTypes(game).flatMap((type) => listFields(type, game)));
  const labelKeys = Object.keys(commandForm).flatMap((key) => key.match(/(?:field|option)\..*/) ?? []);
  expect(new Set(labelKeys)).toEqual(new Set(listLabelKeys({ fields })));
});
