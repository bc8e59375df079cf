import { useLayoutEffect } from "preact/hooks";
import { state } from "../shell/state.js";

/** How many components on the screen show refusals. With none, a toast does. */
let places = 0;

export function problemHasPlace() {
  return places > 0;
}

function useProblem() {
  useLayoutEffect(() => {
    places++;
    return () => {
      places--;
    };
  }, []);
  return state.frame?.problem ?? "";
}

/** The reason why the last event was refused, if it was. */
export const Problem = () => <Alert text={useProblem()} />;

/** @param {{text: string, class?: string}} props */
export function Alert({ text, class: look = "problem" }) {
  return text ? (
    <p class={look} role="alert">
      {text}
    </p>
  ) : null;
}

/**
 * A screen's one `status`: the state of the game, or in its place the last refusal.
 * @param {{class?: string, children: import("preact").ComponentChildren}} props
 */
export function Status({ class: extra = "", children }) {
  const problem = useProblem();
  return (
    <div role="status" class={`status ${extra}`}>
      {problem ? <span class="problem">{problem}</span> : children}
    </div>
  );
}
