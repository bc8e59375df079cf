import { Button, IconButton } from "../ui/Button.jsx";
import { Alert, problemHasPlace } from "../ui/Status.jsx";
import { _ } from "../wording/gettext.js";
import { dismiss } from "./messages.js";
import { state } from "./state.js";

export function Notes() {
  return state.notes.map(({ text, label, act }) => (
    <div class="note" key={text}>
      <p>{text}</p>
      {act && (
        <Button class="small" onClick={act}>
          {label}
        </Button>
      )}
      <IconButton icon="close" label={_("Dismiss this note")} onClick={() => dismiss(text)} />
    </div>
  ));
}

/** Also shows a refusal on a screen that has no place of its own for one. */
export function Toast() {
  const problem = problemHasPlace() ? "" : state.frame?.problem;
  if (problem) return <Alert class="toast refused" text={problem} />;
  return state.toast ? <p class="toast">{state.toast}</p> : null;
}
