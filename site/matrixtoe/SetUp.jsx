/** Building a position to play on from. */

import { useState } from "preact/hooks";
import { send } from "../shell/session.js";
import { Button } from "../ui/Button.jsx";
import { TextField } from "../ui/fields.jsx";
import { Status } from "../ui/Status.jsx";
import { _ } from "../wording/gettext.js";
import { Board } from "./board/Board.jsx";
import { Headline, Panel } from "./Panel.jsx";
import { RulesForm } from "./RulesForm.jsx";

export const keys = [
  ["← ↑ → ↓", _("Go to a cell")],
  ["Enter Space", _("Change the cell: a number, 0, empty")],
];

/**
 * @typedef {Pick<import("./views.js").PlayView, "board" | "caption" | "headline" | "detail" | "hints">} Shown
 * @param {{view: Shown & {settings: import("./views.js").Settings}}} props
 */
export function Screen({ view }) {
  const [text, setText] = useState("");
  const [number, setNumber] = useState("1");
  const [choosing, setChoosing] = useState(false);
  const anyNumber = view.settings.entries === "any";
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
      <Board board={view.board} onActivate={(cell) => send("cycle", { cell, number })} />
      <Panel>
        <Status class="toe-status">
          <Headline view={view} />
        </Status>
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
            value={text}
            onInput={setText}
          />
          <Button onClick={() => send("paste", { text })}>{_("Use it")}</Button>
        </div>
      </Panel>
      <div class="toe-tools">
        <div class="toe-main-tools">
          <Button onClick={() => send("clear")}>{_("Clear")}</Button>
          <Button onClick={() => setChoosing(true)}>{_("Options")}</Button>
          <Button class="primary" onClick={() => send("play")}>
            {_("Play from here")}
          </Button>
        </div>
      </div>
      {choosing && (
        <RulesForm
          title={_("Rules and players")}
          action={_("Apply")}
          settings={view.settings}
          hints={view.hints}
          onDone={(chosen) => send("rules", chosen)}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}
