/** Building a position to play on from. */

import { useState } from "preact/hooks";
import { sender } from "../shell/session.js";
import { guarded, useArmed } from "../ui/arming.js";
import { Button } from "../ui/Button.jsx";
import { TextField } from "../ui/fields.jsx";
import { _ } from "../wording/gettext.js";
import { Board } from "./board/Board.jsx";
import { Panel } from "./Panel.jsx";
import { RulesForm } from "./RulesForm.jsx";
import { useTyping } from "./typing.js";

export const keys = [
  ["← ↑ → ↓", _("Go to a cell")],
  ["Enter Space", _("Change the cell: a number, 0, empty")],
];

const { send, sends } = sender("matrixtoe-setup");

/** @param {{view: App.SetUpView}} props */
export function Screen({ view }) {
  const { board, anyNumber, form } = view;
  const { submit: paste, ...pasted } = useTyping(board.entries.join(), (text) => send("paste", { text }));
  const armed = useArmed(board.entries.join());
  const [number, setNumber] = useState("1");
  const clear = () => {
    pasted.onInput("");
    send("clear");
  };
  return (
    <div class="fills toe roomy">
      <div class="toe-head">
        <p class="toe-caption">{view.caption}</p>
        <p class="toe-aside">
          {anyNumber
            ? _("Clicks cycle a cell: your number, 0, empty.")
            : _("Clicks cycle a cell: 1, 0, empty.")}
        </p>
      </div>
      <Board board={board} onActivate={(cell) => send("cycle", { cell, number })} />
      <Panel view={view}>
        {anyNumber && (
          <div class="toe-typing">
            <TextField
              label={_("Your number: an integer, fraction or decimal")}
              value={number}
              onInput={setNumber}
            />
          </div>
        )}
        <div class="toe-typing">
          <TextField
            label={_("Or type or paste a board")}
            rows={2}
            placeholder="1 . . / . 0 . / . . ."
            spellcheck={false}
            {...pasted}
          />
          <Button onClick={paste} {...guarded(armed)}>
            {_("Use it")}
          </Button>
        </div>
      </Panel>
      <div class="toe-tools">
        <div class="toe-main-tools">
          <Button onClick={clear}>{_("Clear")}</Button>
          <Button onClick={sends("form", { open: true })}>{_("Options")}</Button>
          <Button class="primary" onClick={sends("play", { text: pasted.value })}>
            {_("Play from here")}
          </Button>
        </div>
      </div>
      {form && (
        <RulesForm fields={form} title={_("Rules and players")} action={_("Apply")} onDone={sends("apply")} />
      )}
    </div>
  );
}
