import { rmSync } from "node:fs";
import { formatSeatLink } from "../../src/protocol/links.ts";
import { startServerForBrowser } from "./browser-server.ts";
import { CHROMIUM_INSTALL_HINT, findChromium, HOST, launchChromium } from "./chromium.ts";
import { fetchJson } from "./device.ts";

const executable = findChromium();
if (!executable) throw new Error(CHROMIUM_INSTALL_HINT);
const [server, browser] = await Promise.all([startServerForBrowser(), launchChromium(executable)]);
try {
  const address = `http://${HOST}:${server.port}`;
  const laptop = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
  await laptop.goto(address);
  const card = laptop.getByRole("listitem", { name: "ARS Espresso", exact: true });
  await card.getByRole("button", { name: "Try a demo" }).click();
  await laptop.getByRole("button", { name: /here · Invite$/ }).click();
  const code = await laptop.getByRole("dialog").locator(".join-code").innerText();
  await laptop.getByRole("button", { name: "Close" }).click();
  await laptop.mouse.move(0, 0);

  const viewport = { width: 390, height: 800 };
  const phone = await browser.newPage({ viewport, colorScheme: "dark", reducedMotion: "reduce" });
  await phone.goto(`${address}/join/${code}`);
  await phone.getByLabel("Your name").fill("Anna");
  await phone.getByRole("button", { name: "Take a seat" }).click();
  await phone.getByRole("button", { name: /^Play as Tiber/ }).click();
  await phone.getByText("Make your character").waitFor({ state: "detached" });
  await phone.waitForLoadState("networkidle");

  const { table, seat, key } = await fetchJson(server.port, "/api/tables", {
    pack: "the-warm-well",
    owner: { name: "Luca" },
  });
  const soloPhone = await browser.newPage({ viewport, reducedMotion: "reduce" });
  await soloPhone.goto(formatSeatLink(address, table, seat, key));
  for (const name of [/^Marta/, "Start", /^Skip the lessons/, /^Listen/])
    await soloPhone.getByRole("button", { name }).click();
  await soloPhone
    .getByText(/A harp, badly played|your pores/)
    .first()
    .waitFor();
  await soloPhone.getByRole("button", { name: /^Climb down/ }).waitFor();
  await soloPhone.mouse.move(0, 0);

  const screenshots = await Promise.all([soloPhone, laptop, phone].map((page) => page.screenshot()));
  const compositePage = await browser.newPage({ viewport: { width: 2120, height: 804 } });
  await compositePage.setContent(`<body style="margin: 0; display: flex; gap: 24px">
    ${screenshots.map((png) => `<img style="border: 2px solid #5b4636; border-radius: 16px" src="data:image/png;base64,${png.toString("base64")}">`).join("")}`);
  await compositePage.screenshot({ path: "docs/images/table.png", omitBackground: true });
} finally {
  await Promise.all([browser.close(), server.stop()]);
  rmSync(server.data, { recursive: true });
}
