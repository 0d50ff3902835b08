import type { Locator } from "playwright-core";
import { expect } from "vitest";
import { openCharacterRecord } from "./support/desk.ts";
import { browserTest, Device, LAPTOP, PHONE } from "./support/fixture.ts";
import { NO_EFFECTS, Presser } from "./support/presser.ts";

/** Presses `control` twice, 180 ms apart. Expects the first press to send `commands`, and the second to do nothing. */
async function expectOneAction(presser: Presser, control: Locator, commands: string[] = []) {
  const [first, second] = await presser.pressTwice(await presser.locateControl(control), 180);
  expect.soft(first.controls, `first press on ${control}`).toHaveLength(1);
  expect.soft(first.commands, `first press on ${control}`).toEqual(commands);
  expect.soft(second, `second press on ${control}`).toEqual(NO_EFFECTS);
}

/** Presses the position of `control` 100 ms after `changeScreen` starts. Expects the press to be ignored. */
async function expectIgnoredAfter(presser: Presser, control: Locator, changeScreen: () => Promise<unknown>) {
  const point = await presser.locateControl(control);
  // The control must have settled, so that only `changeScreen` can be the reason.
  await presser.page.waitForTimeout(300);
  const changedAt = await presser.getTime();
  await changeScreen();
  await presser.takeEffects();
  await presser.setTime(changedAt + 100);
  expect.soft(await presser.pressOnce(point), `${control}`).toEqual(NO_EFFECTS);
}

browserTest("in Espresso a double tap is one action, and deliberate repeats stay quick", async (fixture) => {
  const magister = await fixture.openMagister("ARS Espresso", { demo: true });
  const anna = await fixture.joinPlayer(magister, "Anna");
  await anna.clickButton(/^Play as Tiber/);
  const [laptop, phone] = await Promise.all([Presser.attach(magister.page), Presser.attach(anna.page)]);

  await expectOneAction(phone, anna.getButton("More"));
  await anna.clickButton("Close", /^Ranged/);
  await expectOneAction(phone, anna.getButton("Real dice"), ["attack"]);
  await anna.clickButton("Close", "Close");

  // Three attacks at 400 ms a tap.
  const commands: string[] = [];
  await phone.setTime(0);
  for (const name of [/^Ranged/, "Roll", /^Ranged/, "Roll", /^Ranged/, "Roll"]) {
    const point = await phone.locateControl(anna.getButton(name));
    await phone.evaluate(() => {
      window.pressClock.nextTime = Math.max(window.pressClock.lastTime, performance.now()) + 400;
    });
    commands.push(...(await phone.pressOnce(point)).commands);
  }
  expect(commands).toEqual(["attack", "attack", "attack"]);

  await anna.clickButton("Log", "Roll some dice");
  for (const name of ["Raise Modifier", "Add a d6"]) {
    const point = await phone.locateControl(anna.getButton(name));
    for (let count = 1; count <= 5; count++) await phone.pressOnce(point, count < 5 ? 80 : undefined);
  }
  await anna.clickButton("Roll 5d6+5");

  await expectOneAction(laptop, magister.getButton("End turn"), ["endTurn"]);
  await expectOneAction(laptop, magister.getButton("Reveal Assassin"), ["reveal"]);
  await magister.clickButton("End the fight");
  await expectOneAction(laptop, magister.getButton("Start a fight"), ["startFight"]);
});

browserTest("a press is ignored on a screen that has just changed, and typing never is", async (fixture) => {
  const magister = await fixture.openMagister("ARS Espresso", { demo: true });
  const { page } = magister;
  const secondWindow = new Device(await page.context().newPage());
  await secondWindow.page.goto(page.url());
  const presser = await Presser.attach(page);
  const endTurn = magister.getButton("End turn");

  // Another device's command moves a control.
  await expectIgnoredAfter(presser, magister.getButton("Let Isaura go earlier"), async () => {
    await secondWindow.clickButton("Let Isaura go earlier");
    await magister.waitForLog("Isaura now goes before");
  });
  // Another device ends the turn. The button has the same label and position, but a different target.
  await expectIgnoredAfter(presser, endTurn, async () => {
    await secondWindow.clickButton("End turn");
    await magister.waitForStatus((await secondWindow.getStatusText()).slice(0, 16));
  });

  await endTurn.focus();
  await page.keyboard.press("Enter");
  expect((await presser.takeEffects(150)).commands).toEqual(["endTurn"]);
  await page.keyboard.press("Enter");
  expect(await presser.takeEffects()).toEqual(NO_EFFECTS);

  const message = page.getByLabel("Message", { exact: true });
  await message.focus();
  for (const key of ["o", "k", "Enter", "n", "o", "Enter"]) {
    await presser.takeEffects(30);
    await page.keyboard.press(key);
    if (key === "Enter") await expect.poll(() => message.inputValue()).toBe("");
  }
  await magister.waitForLog(/ok\n.*no$/);
  await message.fill("a".repeat(20));
  const point = await presser.locateControl(message);
  await presser.pressOnce(point, 100);
  await page.mouse.move(point.x, point.y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await page.evaluate(() => getSelection().toString())).toBe("a".repeat(20));
});

browserTest("in ARC, Cappuccino and Trinity a double click is one action", async (fixture) => {
  const gm = await fixture.openMagister("ARC", { demo: true });
  await gm.page
    .locator(".side-column")
    .getByRole("button", { name: /^Vesna/ })
    .click();
  await gm.clickButton("Act as Vesna", "Declare");
  await expectOneAction(await Presser.attach(gm.page), gm.getButton("0 Average"), ["rule"]);
  await gm.getButton("0 Average").waitFor();

  const magister = await fixture.openMagister("ARS Cappuccino", { demo: true });
  const cappuccino = await Presser.attach(magister.page);
  await expectOneAction(cappuccino, magister.getButton(/^Pass to/), ["endTurn"]);
  await expectOneAction(cappuccino, magister.getButton("Harm"), ["harm"]);

  // On a slow network the second tap is outside the double-press interval, and arrives just after the response.
  await magister.page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) {
      setTimeout(() => send.call(this, data), 600);
    };
  });
  const point = await cappuccino.locateControl(magister.getButton("Treat"));
  await magister.page.waitForTimeout(400);
  await cappuccino.setTime(await cappuccino.getTime());
  const [first, second] = await cappuccino.pressTwice(point, 700);
  expect([first.controls.length, second.controls.length]).toEqual([1, 0]);

  const guide = await fixture.openMagister("Trinity", { demo: true });
  await expectOneAction(await Presser.attach(guide.page), guide.getButton("Play for all"), ["autoplay"]);
  await guide.waitForStatus("Roll");
  const ada = await fixture.joinPlayer(guide, "Ada");
  await ada.clickButton(/^Play as Halla/);
  await expectOneAction(await Presser.attach(ada.page), ada.getButton(/^Roll \d+ di/), ["roll"]);
});

/** Returns the bounds of the topmost screen's controls, clipped to their scroll containers. */
function listControlBounds({ activeRoot }: Device) {
  return activeRoot.locator("button, a, summary, label, select, .input").evaluateAll((controls) =>
    controls.map((control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect();
      const scroller = control.closest(".dialog-body, .panel, .log-scroll");
      const visibleBottom =
        scroller && scroller.getBoundingClientRect().top + scroller.clientTop + scroller.clientHeight;
      return {
        name: control.ariaLabel ?? control.textContent,
        left,
        right,
        top,
        bottom: Math.min(bottom, visibleBottom ?? bottom),
      };
    }),
  );
}

const LIVE_GAMES = [
  { title: "ARS Espresso Live", character: "Colonel Bruno", dialogs: ["Wound or heal", "Declare", "Read a card"] },
  { title: "ARS Moka Live", character: "Fenn", dialogs: ["Order", "Get healed", "Read a card"] },
];

for (const { title, character, dialogs } of LIVE_GAMES) {
  browserTest(
    `in ${title} a double tap is one entry, and no button overlaps Dies or Out of the game!`,
    async (fixture) => {
      const desk = await fixture.openMagister(title, { demo: true, viewport: PHONE });
      for (const viewport of [LAPTOP, { width: 740, height: 360 }, PHONE]) {
        await desk.page.setViewportSize(viewport);
        const otherControls = await listControlBounds(desk);
        await desk.clickButton("Add a walk-in");
        otherControls.push(...(await listControlBounds(desk)));
        await desk.clickButton("Close");
        await openCharacterRecord(desk, character);
        const safetyControls = (await listControlBounds(desk)).filter(({ name }) =>
          /^(Dies|Out of the game!)$/.test(name),
        );
        for (const dialog of dialogs) {
          await desk.clickButton(dialog);
          otherControls.push(...(await listControlBounds(desk)));
          await desk.clickButton("Close");
        }
        await desk.clickButton("Close");
        expect(safetyControls).toHaveLength(2);
        const overlapping = otherControls.filter((control) =>
          safetyControls.some(
            ({ left, right, top, bottom }) =>
              Math.max(left, control.left) < Math.min(right, control.right) &&
              Math.max(top, control.top) < Math.min(bottom, control.bottom),
          ),
        );
        expect.soft(overlapping, `at ${viewport.width} px`).toEqual([]);
      }

      const presser = await Presser.attach(desk.page);
      await expectOneAction(presser, desk.getButton(new RegExp(character)).first());
      if (title === "ARS Moka Live") {
        await desk.clickButton("Order", "No target");
        await expectOneAction(presser, desk.getButton("Record"), ["call"]);
      } else {
        await desk.clickButton("Wound or heal");
        await expectOneAction(presser, desk.getButton("Wound 1"), ["wound"]);
      }
      const strikeOutButton = desk.getButton(/^Strike out/).last();
      await desk.page.getByRole("img", { name: "not yet sent" }).waitFor({ state: "detached" });
      await expectOneAction(presser, strikeOutButton, ["strike"]);
      await desk.clickButton("Close", "Add a walk-in", new RegExp(`^${character}`));
      await desk.fillField("Character’s name", "Wren");
      await expectOneAction(presser, desk.getButton("Add them"), ["createCharacter"]);
      await expectOneAction(presser, desk.getButton(/^Check in/), ["checkIn"]);
    },
  );
}
