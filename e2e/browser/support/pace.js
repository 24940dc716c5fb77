/** How long a test waits for anything. It only ends a hang, so it allows for a machine that is very busy. */
export const PATIENCE_MS = 60_000;

/**
 * Runs in the page, which then makes no sound, and is ready for the next press at once. Within
 * `stopTime` and `startTime` it never is, so a second press comes after the first one's answer and
 * yet too soon, however busy the machine is.
 */
export function hurry() {
  const SETTLE_MS = 500;
  const [later, now] = [setTimeout, performance.now.bind(performance)];
  let [held, stoppedAt, skipped] = [null, null, 0];
  window.AudioContext = undefined;
  window.setTimeout = (run, ms) =>
    ms !== SETTLE_MS ? later(run, ms) : held ? void held.push(run) : later(run);
  performance.now = () => stoppedAt ?? now() + skipped;
  window.startTime = () => {
    for (const run of held ?? []) run();
    [held, stoppedAt, skipped] = [null, null, skipped + SETTLE_MS];
  };
  window.stopTime = () => {
    window.startTime();
    [held, stoppedAt] = [[], performance.now()];
  };
}
