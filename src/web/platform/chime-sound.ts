import { ZZFX } from "zzfx";

/** E5 and B5, with their delays. */
const NOTES = [
  { frequency: 659.26, delayMs: 0 },
  { frequency: 987.77, delayMs: 140 },
];
const RESUME_TIMEOUT_MS = 500;

// A browser suspends audio until a user activation, and iOS again after the screen locks.
for (const type of ["click", "keydown"])
  addEventListener(type, () => void ZZFX.audioContext.resume().catch(() => {}), { capture: true });

/** Plays nothing if audio stays suspended, since the sound would otherwise play late, on the next tap. */
export async function playChimeSound(): Promise<void> {
  const startTime = performance.now();
  await ZZFX.audioContext.resume().catch(() => {});
  if (performance.now() - startTime > RESUME_TIMEOUT_MS) return;
  // The arguments are volume, randomness, frequency, attack, sustain and release.
  for (const { frequency, delayMs } of NOTES) setTimeout(() => ZZFX.play(0.9, 0, frequency, 0.005, 0.03, 0.5), delayMs);
}
