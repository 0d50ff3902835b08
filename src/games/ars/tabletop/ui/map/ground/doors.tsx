import { memo, useEffect, useMemo, useState } from "react";
import { type Door, getDoorId, isDoorOpen } from "../../../../../../map/grid.ts";
import { formatMarks, formatSegments, getMidpoint, listDoorLeaves } from "./path-data.ts";

const SWING_MS = 350;

// Relative path data, from the middle of a door.
const PADLOCK = "m-.14-.05h.28v.23h-.28zm.05 0v-.06a.09.09 0 0 1 .18 0v.06h-.04v-.06a.05.05 0 0 0-.1 0v.06z";
const LETTER_S = "m.08-.1c-.08-.08-.24.01-.08.1s0 .18-.08.1";
const DOT = "h.001";

/** Draws `doors`, and animates those that open or close. */
export const Doors = memo(function Doors({ doors }: { doors: Door[] }) {
  const [change, setChange] = useState({ doors, swingingDoors: [] as Door[] });
  if (change.doors !== doors) setChange({ doors, swingingDoors: listSwingingDoors(change.doors, doors) });
  const { swingingDoors } = change;
  const stillDoors = useMemo(() => doors.filter((door) => !swingingDoors.includes(door)), [doors, swingingDoors]);
  return (
    <>
      <DoorPaths doors={stillDoors} progress={1} />
      {swingingDoors.map((door) => (
        <SwingingDoor key={getDoorId(door) + door.state} door={door} />
      ))}
    </>
  );
});

function listSwingingDoors(previousDoors: Door[], doors: Door[]): Door[] {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return [];
  const wasOpen = new Map(previousDoors.map((door) => [getDoorId(door), isDoorOpen(door)]));
  return doors.filter((door) => wasOpen.get(getDoorId(door)) === !isDoorOpen(door));
}

/** Animated by script, because Safari has no transitions of path data. */
function SwingingDoor({ door }: { door: Door }) {
  const [progress, setProgress] = useState(0);
  useEffect(() => {
    const startTime = performance.now();
    let frameId = requestAnimationFrame(function advanceSwing() {
      const remaining = Math.max(0, 1 - (performance.now() - startTime) / SWING_MS);
      setProgress(1 - remaining ** 2);
      if (remaining > 0) frameId = requestAnimationFrame(advanceSwing);
    });
    return () => cancelAnimationFrame(frameId);
  }, []);
  return <DoorPaths doors={[door]} progress={progress} />;
}

/** `progress` runs from 0 to 1 as the doors reach their state. */
function DoorPaths({ doors, progress }: { doors: Door[]; progress: number }) {
  const plainDoors = doors.filter((door) => !door.secret);
  const secretDoors = doors.filter((door) => door.secret);
  const leaves = formatSegments(
    plainDoors.flatMap((door) => listDoorLeaves(door, isDoorOpen(door) ? progress : 1 - progress)),
  );
  const posts = plainDoors.flatMap(({ from, to }) => [from, to]);
  const layers = {
    threshold: formatSegments(plainDoors),
    edge: leaves,
    leaf: leaves,
    post: formatMarks(posts, "m-.11-.11h.22v.22h-.22z"),
    lock: formatMarks(plainDoors.filter(({ state }) => state === "locked").map(getMidpoint), PADLOCK),
    secret: formatSegments(secretDoors),
    badge: formatMarks(secretDoors.map(getMidpoint), DOT),
    letter: formatMarks(secretDoors.map(getMidpoint), LETTER_S),
  };
  return Object.entries(layers).map(
    ([name, pathData]) => pathData && <path key={name} className={`door-${name}`} d={pathData} />,
  );
}
