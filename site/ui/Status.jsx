import { useLayoutEffect } from "preact/hooks";
import { state } from "../shell/state.js";

/** How many components on the screen show refusals. With none, a toast does. */
let places = 0;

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

/**
 * It stands where a title does, so that it covers nothing. It also shows a refusal that has no place of its own.
 */
export function Toast() {
  const problem = places ? "" : state.frame?.problem;
  if (problem) return <Alert class="toast refused" text={problem} />;
  return state.toast ? <p class="toast">{state.toast}</p> : null;
}

/** @param {{text: string, class?: string}} props */
export function Alert({ text, class: look = "problem" }) {
  return text ? (
    <p class={look} role="alert">
      {text}
    </p>
  ) : null;
}

// A screen's one `status`: the state of the game, or in its place the last refusal.
/** @param {{class?: string, children: import("preact").ComponentChildren}} props */
export function Status({ class: extra = "", children }) {
  const problem = useProblem();
  return (
    <div role="status" class={`status ${extra}`}>
      {problem ? <span class="problem">{problem}</span> : children}
    </div>
  );
}
