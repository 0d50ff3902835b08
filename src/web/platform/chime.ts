import { useEffect, useRef } from "react";
import { Observable } from "../../client/observable.ts";
import { preferences } from "./preferences.ts";
import { useObservable } from "./use-observable.ts";

/** Whether this device plays a sound when its turn begins. */
export const isChimeOn = new Observable(preferences.get("chime") === "on");

/** Resolves with undefined if the server is unreachable, or the browser has no audio. */
const loadSound = () => import("./chime-sound.ts").catch(() => undefined);

const playChime = async () => (await loadSound())?.playChimeSound();

/** Turning the chime on also plays it, as a sample. */
export function setChimeOn(isOn: boolean): void {
  preferences.put("chime", isOn ? "on" : "off");
  isChimeOn.set(isOn);
  if (isOn) void playChime();
}

/** Plays the chime when `isOwnTurn` becomes true, but not on mounting. */
export function useTurnChime(isOwnTurn: boolean): void {
  const isOn = useObservable(isChimeOn);
  const wasOwnTurn = useRef(isOwnTurn);
  useEffect(() => {
    // Loaded ahead of the turn, since Safari starts audio only during a tap.
    if (isOn) void loadSound();
    if (isOn && isOwnTurn && !wasOwnTurn.current) void playChime();
    wasOwnTurn.current = isOwnTurn;
  }, [isOn, isOwnTurn]);
}
