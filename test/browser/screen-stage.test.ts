import { expect } from "vitest";
import { formatScreenLink } from "../../src/protocol/links.ts";
import { buildHero } from "../../src/server/testing/message-recorder.ts";
import { fetchJson, Device as Socket } from "../support/device.ts";
import { browserTest, LAPTOP } from "./support/fixture.ts";

browserTest("the stage has a large QR code before a scene, and a paged handout until a fight", async (fixture) => {
  const grant = await fetchJson(fixture.port, "/api/tables", { game: "espresso", name: "Class 5A" });
  const socket = await new Socket(grant).connect(fixture.port);
  await socket.sendOrThrow({ type: "addClassList", heroes: [{ children: ["Anna Rossi", "Marco Neri"] }] });
  const { key } = (await socket.sendRequest({ type: "shareScreen", action: "renew" })) as { key: string };
  const screen = await fixture.openDevice(LAPTOP, formatScreenLink(key));
  await screen.waitForText("Anna, Marco");
  expect((await screen.page.locator(".qr-code:visible").boundingBox()).width).toBeGreaterThanOrEqual(400);

  await socket.sendOrThrow({ type: "openScene", name: "Hall", npcs: [{ character: buildHero("Rat"), hidden: false }] });
  await socket.sendOrThrow({ type: "writeHandout", name: "Letter", text: "Come alone at midnight. ".repeat(100) });
  await socket.sendOrThrow({ type: "showHandout", handout: "Letter", to: "everyone" });
  const handout = screen.page.locator(".screen-handout");
  await handout.locator(".fit-pages").waitFor();
  const measureFontSize = (text: HTMLElement) =>
    Number.parseFloat(getComputedStyle(text).fontSize) * Number(text.closest<HTMLElement>(".fit > div").style.scale);
  expect(await handout.locator("p").evaluate(measureFontSize)).toBeGreaterThanOrEqual(24);

  await socket.sendOrThrow({ type: "startFight" });
  await handout.waitFor({ state: "detached" });
  await socket.sendOrThrow({ type: "featureHandout", handout: null });
  await socket.sendOrThrow({ type: "featureHandout", handout: "Letter" });
  await handout.waitFor();
});
