import { expect } from "vitest";
import { formatSeatLink } from "../../src/protocol/links.ts";
import { fetchJson, joinTable, Device as Socket } from "../support/device.ts";
import { browserTest, LAPTOP, PHONE } from "./support/fixture.ts";

browserTest("a teacher pastes teams, and a child joins one by name and sees the timer", async (fixture) => {
  const grant = await fetchJson(fixture.port, "/api/tables", { game: "cappuccino", name: "Class 2A" });
  const socket = await new Socket(grant).connect(fixture.port);
  const teacher = await fixture.openDevice(LAPTOP, formatSeatLink("", grant.table, grant.seat, grant.key));
  await teacher.clickButton("Add a class");
  await teacher.activeRoot.getByLabel("Your list").fill("Reds:\n1. Rossi, Anna\n2. Neri, Marco\nBlues:\n3. Khan, Sara");
  await teacher.getButton("Add 2 heroes").waitFor();
  await teacher.checkScreen("class-list");
  await teacher.clickButton("Add 2 heroes");
  await teacher.waitForText("Reds and Blues enter the scene.");

  const marco = await fixture.openDevice(PHONE, `/join/${socket.code}`);
  await marco.getButton("Anna Rossi").waitFor();
  await joinTable(fixture.port, socket, "Anna Rossi");
  await marco.clickButton("Anna Rossi", "I am Anna Rossi", "Back to the names");
  await marco.clickButton("Marco Neri", "I am Marco Neri");
  await teacher.waitForText("Reds is now played by Anna Rossi and Marco Neri.");
  await socket.sendOrThrow({ type: "configure", turnSeconds: 300, chat: "off" });
  await socket.sendOrThrow({ type: "giveTurn", who: "Reds" });
  await marco.waitForStatus("Your turn");
  for (const { page } of [teacher, marco]) expect(await page.getByRole("timer").innerText()).toMatch(/^[345]:\d\d$/);
  await marco.checkScreen("turn-timer");
});
