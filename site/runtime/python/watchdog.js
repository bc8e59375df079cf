/**
 * Calls `onSilence` once `seconds` pass after a `feed` with no further `feed` or `rest`.
 * It counts ticks and not the clock, so that a laptop's sleep is not taken for a hang.
 * @param {number} seconds
 * @param {() => void} onSilence
 */
export function watchdog(seconds, onSilence) {
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;
  let ticks = 0;

  function rest() {
    clearInterval(timer);
    timer = undefined;
  }

  function feed() {
    ticks = 0;
    timer ??= setInterval(() => {
      if (++ticks < seconds) return;
      rest();
      onSilence();
    }, 1000);
  }

  return { feed, rest };
}
