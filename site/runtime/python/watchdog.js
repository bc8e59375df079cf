/**
 * Calls `onSilence` once the seconds of a `feed` pass with no further `feed` or `rest`.
 * It counts ticks and not the clock, so that a laptop's sleep is not taken for a hang.
 * @param {() => void} onSilence
 */
export function watchdog(onSilence) {
  let [timer, patience] = [0, 0];
  const rest = () => clearInterval(timer);

  function feed(seconds = patience) {
    let ticks = 0;
    patience = seconds;
    rest();
    timer = setInterval(() => {
      if (++ticks < seconds) return;
      rest();
      onSilence();
    }, 1000);
  }

  return { feed, rest };
}
