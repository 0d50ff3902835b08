import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createRefusal } from "../../engine/refusal.ts";
import { createLargestGrid } from "../../map/testing/largest-grid.ts";
import { Outbox } from "../connection/outbox.ts";
import { DraftStore, MAX_DRAFT_CHARACTERS } from "./draft-store.ts";
import { submitDrafts } from "./draft-submission.ts";
import { drafts, migrateDrafts, removeTableDrafts } from "./drafts.ts";

let items: Record<string, string>;

beforeEach(() => {
  items = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => Reflect.set(items, key, value),
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
  });
  vi.stubGlobal("localStorage", items);
});
afterEach(() => vi.unstubAllGlobals());

test("a draft persists across page loads, and is visible in another tab", () => {
  const [tab, otherTab] = [new DraftStore(), new DraftStore()];
  tab.put("t/s/name", { value: "Alba" });
  expect(new DraftStore().get("t/s/name")?.value).toBe("Alba");
  otherTab.reload();
  expect(otherTab.get("t/s/name")?.value).toBe("Alba");
  tab.remove(["t/s/name"]);
  otherTab.reload();
  expect(otherTab.get("t/s/name")).toBeUndefined();
});

test("storage stays bounded, by evicting the least recently written drafts", () => {
  const store = new DraftStore();
  const value = "x".repeat(MAX_DRAFT_CHARACTERS * 0.3);
  for (const key of ["a", "b", "c", "a", "d"]) store.put(key, { value });
  expect(new DraftStore().getKeys("").sort()).toEqual(["a", "c", "d"]);
});

test("an oversized draft stays in memory only, and evicts nothing", () => {
  const store = new DraftStore();
  store.put("small", { value: 1 });
  store.put("huge", { value: "x".repeat(MAX_DRAFT_CHARACTERS) });
  store.reload();
  expect(store.getKeys("")).toEqual(["small", "huge"]);
  expect(new DraftStore().getKeys("")).toEqual(["small"]);
});

test("an edit of the largest grid is persisted, and fits Safari's quota with the outbox and other drafts", () => {
  const grid = createLargestGrid();
  const store = new DraftStore();
  for (const key of ["a", "b", "c"]) store.put(key, { value: "x".repeat(MAX_DRAFT_CHARACTERS * 0.3) });
  store.put("grid", { value: grid, base: { value: { ...grid, fog: false } } });
  new Outbox("key", () => {}).add(
    { type: "command", id: "1", command: { type: "describeScene", grid } },
    false,
    () => {},
  );
  expect(JSON.stringify(new DraftStore().get("grid")?.value)).toBe(JSON.stringify(grid));
  expect(Object.entries(items).flat().join("").length).toBeLessThan(2_500_000);
});

test("acceptance discards the versions that were sent, and keeps what was typed since", () => {
  const store = new DraftStore();
  store.put("name", { value: "Alba" });
  store.put("notes", { value: "Brave" });
  const versions = store.getVersions(["name", "notes", "untouched"]);
  store.put("notes", { value: "Brave and rash" });
  store.removeVersions(versions);
  expect(store.getKeys("")).toEqual(["notes"]);
});

test.each([
  ["accepted", null, undefined],
  ["refused", createRefusal("refusal.locked"), "Cellar"],
])("a draft whose command is %s after a reload is discarded or kept accordingly", (_, answer, expected) => {
  drafts.put("t/s/scene", { value: "Cellar" });
  submitDrafts(drafts.getVersions(["t/s/scene"]), () =>
    new Outbox("key", () => {}).add({ type: "command", id: "one", command: {} }, false, () => {}),
  );
  new Outbox("key", () => {}).remove("one")?.(answer);
  expect(drafts.get("t/s/scene")?.value).toBe(expected);
});

test("the drafts of format version 1 are migrated", () => {
  items["magister/drafts/t/s/character"] = '{"name":"Alba"}';
  items["magister/drafts/t/s/journal"] = '"Dear diary"';
  items["magister/drafts/t/binder/handout/new"] = '{"id":"h","name":"Letter"}';
  items["magister/drafts/t/field-address"] = '"10.0.0.2"';
  items["magister/drafts/paper"] = '"letter"';
  items["magister/trinity-pools/t/s/hero"] = '{"round":"/1","placed":[]}';
  migrateDrafts(new DraftStore());
  const store = new DraftStore();
  expect(Object.fromEntries(store.getKeys("").map((key) => [key, store.get(key)?.value]))).toEqual({
    "t/s/character": { name: "Alba" },
    "t/s/journal": "Dear diary",
    "t/magister/binder/handout/new": { id: "h", name: "Letter" },
    "t/magister/field-address": "10.0.0.2",
  });
  expect(items["magister/preferences/paper"]).toBe('"letter"');
  expect(Object.keys(items).filter((key) => /^magister\/(drafts|trinity-pools)\//.test(key))).toEqual([]);
});

test("removeTableDrafts removes the drafts of every seat of one table", () => {
  for (const key of ["t1/magister/scene", "t1/s/journal", "t10/s/journal"]) drafts.put(key, { value: "text" });
  removeTableDrafts("t1");
  expect(Object.keys(items)).toEqual(["magister/form-drafts/t10/s/journal"]);
});
