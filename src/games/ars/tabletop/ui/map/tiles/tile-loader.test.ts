import { expect, onTestFinished, test, vi } from "vitest";
import { toSpaceSet } from "../../../../../../map/space-set.ts";
import { TileLoader } from "./tile-loader.ts";

function createLoader() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const network = { isOnline: true };
  const displayedTiles = new Set<{ path: string }>();
  const loader = new TileLoader(async (tile) => {
    await undefined;
    if (!network.isOnline) throw new Error("Offline");
    displayedTiles.add(tile);
    return () => displayedTiles.delete(tile);
  });
  const setView = (changes = {}) =>
    loader.setView({
      sourceId: "source",
      size: { width: 100, height: 100 },
      mask: toSpaceSet({ x: 0, y: 0, width: 6, height: 30 }),
      visibleArea: { x: -1, y: 4.5, width: 20, height: 3 },
      pixelsPerSpace: 128,
      ...changes,
    });
  const listPaths = () => [...displayedTiles].map(({ path }) => path).sort();
  return { network, displayedTiles, setView, listPaths };
}

test("loads the explored tiles on screen, and keeps them until those of a new zoom level have loaded", async () => {
  const { network, setView, listPaths } = createLoader();
  setView();
  await vi.runAllTimersAsync();
  expect(listPaths()).toEqual(["4/0/1", "4/1/1", "64/0/0"]);
  network.isOnline = false;
  setView({ pixelsPerSpace: 30 });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(listPaths()).toEqual(["4/0/1", "4/1/1", "64/0/0"]);
  network.isOnline = true;
  await vi.runAllTimersAsync();
  expect(listPaths()).toEqual(["16/0/0", "64/0/0"]);
});

test("replaces only the tiles whose explored spaces changed, and removes one that has none", async () => {
  const { displayedTiles, setView, listPaths } = createLoader();
  setView();
  await vi.runAllTimersAsync();
  const previousTiles = new Set(displayedTiles);
  setView({ mask: toSpaceSet({ x: 0, y: 0, width: 4, height: 30 }) });
  expect(listPaths()).toEqual(["4/0/1", "64/0/0"]);
  await vi.runAllTimersAsync();
  expect([...displayedTiles.difference(previousTiles)].map(({ path }) => path)).toEqual(["64/0/0"]);
  expect(displayedTiles.size).toBe(2);
});
