/**
 * Maximum interval between clock reads, because timers pause during system sleep. Also the interval at which an
 * unchanged deadline fires again.
 */
const POLL_INTERVAL_MS = 15_000;

/** Calls `fire` once `clock` reaches the deadline, and repeats until a different deadline or version is set. */
export class DeadlineTimer {
  readonly #getTime: () => number;
  readonly #fire: () => void;
  #timer: NodeJS.Timeout | undefined;
  #firedDeadline: number | undefined;
  #version: number | undefined;
  #isStopped = false;

  constructor(getTime: () => number, fire: () => void) {
    this.#getTime = getTime;
    this.#fire = fire;
  }

  /** `version` identifies the state that `deadline` belongs to, since consecutive steps can be due at the same time. */
  set(deadline: number | undefined, version = this.#version): void {
    clearTimeout(this.#timer);
    if (deadline !== this.#firedDeadline || version !== this.#version) this.#firedDeadline = undefined;
    this.#version = version;
    if (deadline === undefined || !Number.isFinite(deadline) || this.#isStopped) return;
    const minDelayMs = this.#firedDeadline === undefined ? 0 : POLL_INTERVAL_MS;
    const delayMs = Math.min(Math.max(deadline - this.#getTime(), minDelayMs), POLL_INTERVAL_MS);
    this.#timer = setTimeout(() => {
      const isDue = this.#getTime() >= deadline;
      if (isDue) this.#firedDeadline = deadline;
      this.set(deadline);
      if (isDue) this.#fire();
    }, delayMs).unref();
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }
}
