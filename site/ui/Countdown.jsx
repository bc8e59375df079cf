import { useLayoutEffect, useState } from "preact/hooks";
import { elapsed } from "../shell/clock.js";
import { state } from "../shell/state.js";
import { _ } from "../wording/gettext.js";

const URGENT_MS = 10_000;

// The time left until the app's clock reads `until`. It redraws itself alone, and only while that clock runs.
/** @param {{until: number, label?: string}} props */
export function Countdown({ until, label = _("Time left") }) {
  const [, redraw] = useState(0);
  const left = Math.max(0, until - elapsed());
  const running = left > 0 && state.frame?.clock?.since != null;
  useLayoutEffect(() => {
    const timer = running ? setTimeout(() => redraw((count) => count + 1), (left % 1000) + 1) : 0;
    return () => clearTimeout(timer);
  });
  const seconds = Math.ceil(left / 1000);
  return (
    <span role="timer" aria-label={label} class={left <= URGENT_MS ? "countdown urgent" : "countdown"}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
