// Timers overflow at 25 days, so a long wait is a series of short ones.
const LONGEST_WAIT_MS = 60_000;

/** How long to set a timer for, on the way to a moment of `performance.now()`. */
export function msUntil(moment: number): number {
  return Math.min(Math.max(moment - performance.now(), 0) || 0, LONGEST_WAIT_MS);
}

export function sleep(ms: number): Promise<void> {
  return new Promise((wake) => setTimeout(wake, ms));
}
