import { expect, it } from "vitest";
import { Avatar } from "./avatar.tsx";

it.each([
  [{ name: "Cultist 1" }, "Cu 1"],
  [{ name: "Cultist 12", icon: "cultist" as const }, "12"],
  [{ name: "Brother Odo" }, "BO"],
])("tags %j with %s, which is not the name of a space", (token, expectedTag) => {
  expect(Avatar({ token, fallbackIcon: "stranger" }).props["data-tag"]).toBe(expectedTag);
});
