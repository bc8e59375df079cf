/** Typed moves, the commands that read the board out, and the log. */

import { useMemo, useState } from "preact/hooks";
import { send } from "../../shell/session.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { TextField } from "../../ui/fields.jsx";
import { _ } from "../../wording/gettext.js";
import { Equation } from "../Equation.jsx";
import { SeatMark } from "../figures.jsx";
import { READINGS } from "./shortcuts.js";

/** @typedef {import("../view.js").View} View */

/** @param {{view: View}} props */
function Log({ view: { log, seats, wholeLog } }) {
  const entries = wholeLog ? log : [...log].reverse();
  // Hovering redraws the screen many times between two moves.
  return useMemo(
    () => (
      <ol class="log">
        {entries.map(({ key, turn, seat, text, equation }) => (
          <li key={key}>
            <p>
              {seats && <SeatMark seat={seat} />} <span class="muted">{_("Turn {turn}.", { turn })}</span>{" "}
              {text}
            </p>
            {equation && <Equation product={equation} />}
          </li>
        ))}
      </ol>
    ),
    [JSON.stringify(log)],
  );
}

/** @param {{view: View}} props */
export function LogDialog({ view }) {
  return (
    <Dialog title={_("Log of this level")} onClose={() => send("log", { whole: false })}>
      {view.log.length ? <Log view={view} /> : <p>{_("There are no moves to show.")}</p>}
    </Dialog>
  );
}

/** @param {{view: View, onClose: () => void}} props */
export function Notebook({ view, onClose }) {
  const [text, setText] = useState("");
  const enter = () => {
    send("typed", { text });
    setText("");
  };
  return (
    <section class="notebook" aria-label={_("Typed moves, readings and log")} inert={Boolean(view.result)}>
      <div class="typing">
        <TextField
          label={_("Type a move or command")}
          placeholder={_("{product}  or  {walk}", { product: "C*3,4", walk: "go 5,7" })}
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="send"
          value={text}
          onInput={setText}
          onEnter={enter}
        />
        <IconButton icon="close" class="opens-notebook" label={_("Back to the controls")} onClick={onClose} />
      </div>
      <fieldset class="field">
        <legend>{_("Read out")}</legend>
        <div class="readings">
          {READINGS.map(([what, words]) => (
            <Button key={what} class="small" onClick={() => send("read", { what })}>
              {words}
            </Button>
          ))}
        </div>
      </fieldset>
      {view.reading && <p class="reading">{view.reading}</p>}
      <div class="log-head">
        <h2>{_("Latest moves")}</h2>
        <Button class="small quiet" onClick={() => send("log", { whole: true })}>
          {_("Whole log")}
        </Button>
      </div>
      {!view.wholeLog && <Log view={view} />}
    </section>
  );
}
