import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MAGISTER } from "../../../../../engine/audience.ts";
import { findSignUp } from "../../../../../engine/characters/sign-up.ts";
import { isRefusal } from "../../../../../engine/refusal.ts";
import { games } from "../../../../all.ts";
import { TestEvent } from "../../testing/test-event.ts";
import { readSignUpForm } from "./form.ts";

const GAMES = [
  { id: "espresso-live", build: { corpus: 3, celeritas: 3, animus: 4 }, illegal: { corpus: 6 } },
  { id: "moka-live", build: { experience: 1, arts: [] }, illegal: { arts: ["Magic", "Heal"] } },
];

function createEvent({ id: gameId, build }) {
  const event = new TestEvent(games[gameId], []);
  event.sendAsMagister({ type: "configureSignUp", message: "Bring a cloak" });
  const readForm = (id = "ines") => readSignUpForm(event.state, event.personal, id);
  /** Builds the command that a player's page sends after editing the current version. */
  function buildSubmit(changes = {}, id = "ines", details = {}) {
    const { own } = readForm(id);
    const submission = own?.submission ?? { player: id, character: { ...build, name: `Hero ${id}` } };
    const character = { ...submission.character, ...changes };
    const fields = Object.keys(changes);
    return { type: "submitSignUp", id, version: own?.version, ...submission, ...details, character, fields };
  }
  return {
    event,
    readForm,
    buildSubmit,
    submit: (...args) => event.sendAsMagister(buildSubmit(...args)),
    approve: (id = "ines", who?) => event.sendAsMagister({ type: "approve", signUps: [{ id, who }] }),
    getRefusal: (command) => event.expectRefusal(MAGISTER, command),
    listCharacters: () => Object.values(event.state.characters),
  };
}

describe.each(GAMES)("a sign-up in $id", (game) => {
  it("is sent back, corrected and approved, and only then becomes a character", () => {
    const { event, readForm, submit, approve, listCharacters } = createEvent(game);
    submit({ background: "A king" }, "ines", { player: "Ines Riva", contact: "ines@example.org" });
    expect([readForm().own.status, listCharacters()]).toEqual(["waiting", []]);
    event.sendAsMagister({ type: "returnSignUp", id: "ines", note: "No kings" });
    expect(readForm().own).toMatchObject({ status: "returned", note: "No kings" });
    submit({ background: "A cook" });
    expect(findSignUp(event.personal, "ines").previous.character.background).toBe("A king");
    expect(readForm().own).toMatchObject({ status: "waiting", note: undefined });
    approve();
    expect(readForm().own.status).toBe("approved");
    expect(listCharacters()).toMatchObject([{ approved: true, build: { background: "A cook" } }]);
    expect(JSON.stringify(event.view("rita"))).toContain("Ines Riva");
    expect(JSON.stringify(event.view("rita"))).not.toContain("example.org");
    expect(JSON.stringify([event.entries, event.state])).not.toMatch(/Riva|example.org|king/);
  });

  it("ignores a retry, and refuses an edit of an outdated version", () => {
    const { event, readForm, buildSubmit, submit, getRefusal } = createEvent(game);
    const command = buildSubmit();
    event.sendAsMagister(command);
    expect(event.sendAsMagister(command).events).toEqual([]);
    const outdated = buildSubmit({ background: "From the laptop" });
    submit({ background: "From the phone" });
    expect(getRefusal(outdated)).toMatch("has changed since");
    expect(readForm().own.submission.character.background).toBe("From the phone");
    expect(event.view(MAGISTER).signUpLink.count).toBe(1);
  });

  it("refuses to approve or send back a version that has been replaced", () => {
    const { readForm, submit, getRefusal } = createEvent(game);
    submit();
    const { version } = readForm().own;
    submit({ name: "Someone else" });
    expect(getRefusal({ type: "approve", signUps: [{ id: "ines", version }] })).toMatch("newer version");
    expect(getRefusal({ type: "returnSignUp", id: "ines", version, note: "No" })).toMatch("newer version");
  });

  it("keeps the approved version until a change is approved, and merges it with the organiser's edits", () => {
    const { event, readForm, buildSubmit, submit, approve, listCharacters } = createEvent(game);
    submit({ background: "A cook" });
    approve();
    const change = buildSubmit({ background: "A baker", items: [{ name: "Ladle" }] });
    change.character.items = [{ name: "Ladle", ...(game.id === "moka-live" && { kind: "tool" }) }];
    const [{ id: who, build }] = listCharacters();
    event.sendAsMagister({ type: "revise", who, character: { ...build, name: "Orsola" }, player: "Ines R." });
    event.sendAsMagister(change);
    expect(readForm().own).toMatchObject({ status: "waiting", submission: { character: { name: "Orsola" } } });
    expect(listCharacters()).toMatchObject([{ approved: true, build: { background: "A cook" } }]);
    approve();
    expect(listCharacters()).toMatchObject([{ build: { name: "Orsola", background: "A baker" } }]);
    expect([event.listWhereabouts("Orsola"), event.personal.get(who).player]).toEqual([["Ladle carried"], "Ines R."]);
  });

  it("is never lost by an undo, which only puts it back in the queue", () => {
    const { event, readForm, submit, approve, listCharacters } = createEvent(game);
    submit();
    approve();
    submit({ background: "Later" });
    submit({}, "bo");
    event.sendAsMagister({ type: "undo" });
    expect([listCharacters(), readForm().own.status, readForm("bo").own.status]).toEqual([[], "waiting", "waiting"]);
    approve();
    expect(listCharacters()).toMatchObject([{ build: { name: "Hero ines", background: "Later" } }]);
  });

  it("enforces the creation rules, except where the organiser has waived them", () => {
    const { event, buildSubmit, submit, approve, getRefusal, listCharacters } = createEvent(game);
    expect(getRefusal(buildSubmit(game.illegal))).toMatch(/13 of 10|2 Arts need/);
    const [grant, reason] =
      game.id === "moka-live"
        ? [{ items: [{ name: "Wand", kind: "tool", call: { kind: "damage", points: 9 } }] }, "special object"]
        : [{ points: 18 }, "Only the organiser"];
    expect(getRefusal(buildSubmit(grant))).toMatch(reason);
    submit();
    approve();
    const [{ id: who, build }] = listCharacters();
    event.sendAsMagister({ type: "revise", who, character: { ...build, ...game.illegal }, waive: true });
    submit({ background: "Gifted" });
    approve();
    expect(listCharacters()).toMatchObject([{ build: { ...game.illegal, background: "Gifted" } }]);
  });

  it("answers alike when full and when closed, and still takes a correction", () => {
    const { event, readForm, buildSubmit, submit, getRefusal } = createEvent(game);
    event.sendAsMagister({ type: "configureSignUp", maxCount: 1 });
    submit();
    submit({ background: "Still editable" });
    const whenFull = [readForm("bo"), getRefusal(buildSubmit({}, "bo"))];
    event.sendAsMagister({ type: "configureSignUp", maxCount: 5, open: false });
    expect([readForm("bo"), getRefusal(buildSubmit({}, "bo"))]).toEqual(whenFull);
    expect(getRefusal(buildSubmit({ name: "Late" }))).toMatch("closed");
    event.sendAsMagister({ type: "returnSignUp", id: "ines", note: "Another name" });
    submit({ name: "Corrected" });
    expect(readForm()).toMatchObject({ lock: "closed", own: { status: "waiting" } });
  });

  it("closes at Time in until it is reopened, and is locked once its character has checked in", () => {
    const { event, readForm, buildSubmit, submit, approve, getRefusal } = createEvent(game);
    submit();
    approve();
    event.callTimeIn().sendAsMagister({ type: "configureSignUp", message: "Under way" });
    expect([readForm().lock, readForm("bo").lock]).toEqual(["closed", "closed"]);
    event.sendAsMagister({ type: "configureSignUp", open: true });
    submit({}, "bo");
    event.sendAsMagister({ type: "giveItem", who: "Hero ines", item: { name: "Poison" } });
    expect(JSON.stringify(readForm())).not.toContain("Poison");
    expect(getRefusal(buildSubmit({ items: [{ name: "Rope" }] }))).toMatch("starting things");
    event.recordDeed("checkIn", "Hero ines");
    expect(getRefusal(buildSubmit({ name: "Too late" }))).toMatch("checked in");
  });

  it("makes one character with a roster's row for the same person, in either order", () => {
    const { event, readForm, submit, approve, getRefusal, listCharacters } = createEvent(game);
    const importRow = (id) =>
      event.sendAsMagister({
        type: "importRoster",
        rows: [{ player: id, character: { ...game.build, name: `Hero ${id}` }, notes: [["Paid", "yes"]] }],
      });
    submit();
    approve();
    importRow("ines");
    submit({ background: "From the phone" }, "bo");
    importRow("bo");
    expect(getRefusal({ type: "approve", signUps: [{ id: "bo" }] })).toMatch("twice");
    approve("bo", "Hero bo");
    expect([listCharacters().length, readForm().own.status, readForm("bo").own.status]).toEqual([
      2,
      "approved",
      "approved",
    ]);
    expect(event.personal.get(event.getCharacter("Hero bo").id).notes).toEqual([["Paid", "yes"]]);
  });

  it("loses access to its character when a later sign-up takes it, or it is removed", () => {
    const { event, readForm, submit, approve } = createEvent(game);
    submit();
    approve();
    submit({ name: "Hero ines", background: "On the new phone" }, "again", { player: "ines" });
    approve("again", "Hero ines");
    expect(readForm().lock).toBe("removed");
    expect(JSON.stringify(readForm())).not.toContain("new phone");
    event.sendAsMagister({ type: "remove", who: "Hero ines" });
    expect(readForm("again").own.status).toBe("removed");
  });

  it("cannot regain its character after it is deleted", () => {
    const { event, readForm, buildSubmit, submit, approve, getRefusal, listCharacters } = createEvent(game);
    submit();
    approve();
    event.sendAsMagister({ type: "deleteSignUp", id: "ines" });
    expect([readForm().own, listCharacters().length]).toEqual([undefined, 1]);
    expect(getRefusal(buildSubmit())).toMatch("deleted");
  });

  it("limits how often one is sent", () => {
    const { buildSubmit, submit, getRefusal } = createEvent(game);
    for (let count = 1; count <= 100; count++) submit({ background: `Draft ${count}` });
    expect(getRefusal(buildSubmit({ background: "One more" }))).toMatch("at most 100 times");
  });

  it("shows a player the same bytes whatever others send, and whatever the organiser keeps secret", async () => {
    const actions = ["submit", "approve", "returnSignUp", "deleteSignUp", "secrets"];
    const steps = fc.array(fc.tuple(fc.constantFrom("ines", "bo", "cy"), fc.constantFrom(...actions)), {
      minLength: 10,
      maxLength: 40,
    });
    function runStep({ event, buildSubmit }, [id, action], index) {
      const who = event.state.signUpApprovals?.[id]?.who ?? "nobody";
      const commands = {
        submit: [buildSubmit({ background: `Draft ${index}` }, id)],
        approve: [{ type: "approve", signUps: [{ id }] }],
        returnSignUp: [{ type: action, id, note: `Note ${index}` }],
        deleteSignUp: [{ type: action, id }],
        secrets: [
          { type: "writeFaction", name: `Faction ${index}`, text: "Password" },
          { type: "assignSecrets", who: [who], faction: `Faction ${index}`, goal: "Goal" },
          { type: "revise", who, notes: [["Watch", "closely"]] },
        ],
      }[action];
      return commands.map((command) => event.send(MAGISTER, command)).filter(isRefusal);
    }
    // A version is a random id.
    const serializeForm = ({ readForm }) => JSON.stringify(readForm()).replace(/"version":"[^"]+"/, "");
    await fc.assert(
      fc.property(steps, (sequence) => {
        const [crowded, alone] = [createEvent(game), createEvent(game)];
        for (const [index, step] of sequence.entries()) {
          const refusals = runStep(crowded, step, index);
          if (step[0] === "ines" && step[1] !== "secrets") expect(runStep(alone, step, index)).toEqual(refusals);
          expect(serializeForm(crowded)).toBe(serializeForm(alone));
        }
        expect(crowded.listCharacters().length).toBeLessThanOrEqual(3);
        const storedCount = ["ines", "bo", "cy"].filter((id) => crowded.readForm(id).own).length;
        expect(crowded.event.view(MAGISTER).signUpLink.count).toBe(storedCount);
      }),
      { numRuns: 40 },
    );
  });
});
