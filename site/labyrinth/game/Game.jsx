/** The screen of a game, in every mode. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { focusOn } from "../../shell/focus.js";
import { send } from "../../shell/session.js";
import { Button } from "../../ui/Button.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { Status } from "../../ui/Status.jsx";
import { _ } from "../../wording/gettext.js";
import { Board } from "../board/Board.jsx";
import { squareOf } from "../board/picture.js";
import { ScoreTable } from "../HighScores.jsx";
import { Screen as Replay } from "../Replay.jsx";
import { Controls } from "./Controls.jsx";
import { Allowance, KeepDialog, Menu } from "./Menu.jsx";
import { LogDialog, Notebook } from "./Notebook.jsx";
import { PlayersDialog } from "./PlayersDialog.jsx";
import { ResultCard } from "./ResultCard.jsx";
import { sendArrow, useShortcuts } from "./shortcuts.js";
import { TopStrip } from "./TopStrip.jsx";
import { TurnFigures } from "./TurnFigures.jsx";

export { KEYS as keys } from "./shortcuts.js";

/** @typedef {import("../view.js").View} View */

/** @param {{view: View}} props */
export function Screen({ view }) {
  if (!view.solution) return <Game view={view} />;
  return (
    <Replay view={view.solution}>
      <Button icon="close" onClick={() => send("close_solution")}>
        {_("Back to the result")}
      </Button>
    </Replay>
  );
}

/** @param {{view: View}} props */
function Game({ view }) {
  const [dialog, setDialog] = useState("");
  // 0 while the notebook is closed. A count, so that asking to type again brings the focus back to its field.
  const [notebook, setNotebook] = useState(0);
  useLayoutEffect(() => {
    if (notebook) focusOn(".notebook input");
  }, [notebook]);
  const openNotebook = () => setNotebook(notebook + 1);
  const closeNotebook = () => {
    setNotebook(0);
    focusOn(".scoreboard .opens-notebook");
  };
  useShortcuts(view, openNotebook);
  /** @param {string} name */
  const open = (name) => {
    send("hidden");
    setDialog(name);
  };
  const close = () => setDialog("");
  const standing = view.result?.standing;
  return (
    <>
      <div class={`fills labyrinth ${view.mode} ${notebook ? "with-notebook" : ""}`}>
        <TopStrip
          view={view}
          notebook={notebook > 0}
          onNotebook={notebook ? closeNotebook : openNotebook}
          onOpen={open}
        />
        <TurnFigures view={view} />
        <div class="table" inert={Boolean(view.result)}>
          {view.scene ? <PlayedBoard view={view} scene={view.scene} /> : <Cover view={view} />}
        </div>
        <Status>
          {view.status}
          <span class="visually-hidden"> {view.detail}</span>
        </Status>
        <Controls view={view} />
        <Notebook view={view} onClose={closeNotebook} />
        {view.result && <ResultCard key={view.stage} view={view} result={view.result} onOpen={open} />}
      </div>
      {dialog === "menu" && <Menu view={view} onKeep={() => open("keep")} onClose={close} />}
      {dialog === "players" && <PlayersDialog view={view} onClose={close} />}
      {dialog === "keep" && view.keep && <KeepDialog keep={view.keep} onClose={close} />}
      {dialog === "scores" && standing && (
        <Dialog title={standing.expert ? _("Expert high scores") : _("High scores")} onClose={close}>
          <ScoreTable rows={standing.rows} label={_("The top of the list")} own={standing.own.id} />
        </Dialog>
      )}
      {view.wholeLog && <LogDialog view={view} />}
    </>
  );
}

/** @param {{view: View, scene: import("../board/Board.jsx").Scene}} props */
function PlayedBoard({ view, scene }) {
  const hovered = useRef("");
  const { cursor } = view.controls;
  // A click both focuses and presses a cell. This keeps the cursor from being sent twice.
  let told = String(cursor);
  /** @param {number[]} field */
  const follow = (field) => {
    if (String(field) !== told) send("cursor", { field });
    told = String(field);
  };
  /** @param {number[] | null} field */
  const hover = (field) => {
    const square = field && squareOf(field);
    if (String(square) !== hovered.current) send("point", { square });
    hovered.current = String(square);
  };
  return (
    <Board
      {...scene}
      cursor={cursor}
      onCursor={follow}
      onActivate={(field, by) => send("press", by === "key" ? {} : { field })}
      onHover={hover}
      onKey={sendArrow}
    />
  );
}

/** What stands in the board's place while the clock is stopped. @param {{view: View}} props */
function Cover({ view }) {
  return (
    <div class="board-room">
      <div class="board cover">
        {view.paused && (
          <div class="card stack">
            <h2>{view.begun ? _("Paused") : _("Ready?")}</h2>
            <p class="muted">
              {view.begun
                ? _("The board stays hidden until you resume.")
                : _("The board stays hidden until you start.")}
            </p>
            <Button icon="play" class="primary" data-autofocus onClick={() => send("resume")}>
              {view.begun ? _("Resume") : _("Start")}
            </Button>
            {view.allowance && <Allowance value={view.allowance} />}
          </div>
        )}
      </div>
    </div>
  );
}
