import { expect, it } from "vitest";
import { selectUpcomingScenes } from "./upcoming-scenes.ts";

it.each([
  [200, [null], [0, 1, 2, 3, 4]],
  [200, ["3", "70"], [70, 71, 72, 73, 74]],
  [200, ["70", "improvised"], [70, 71, 72, 73, 74]],
  [200, ["199"], [195, 196, 197, 198, 199]],
  [3, ["2"], [0, 1, 2]],
])("of %i scenes, after %j, offers %j", (count, playedIds, expected) => {
  const scenes = Array.from({ length: count }, (_, index) => ({ id: `${index}` }));
  expect(selectUpcomingScenes(scenes, playedIds)).toEqual({
    startIndex: expected[0],
    scenes: expected.map((index) => scenes[index]),
  });
});
