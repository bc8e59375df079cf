import { useState } from "preact/hooks";
import { navigate } from "../../shell/router.js";
import { send } from "../../shell/session.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { useKeys } from "../../ui/keys.js";
import { Status } from "../../ui/Status.jsx";
import { _ } from "../../wording/gettext.js";
import { Board } from "../board/Board.jsx";
import { MatrixInput } from "../MatrixInput.jsx";
import { NameDialog } from "../NameDialog.jsx";

/**
 * @typedef {object} EditorView
 * @property {import("../board/picture.js").Picture} picture
 * @property {import("../board/picture.js").Mark[]} marks
 * @property {Record<string, number[]>} matrices
 * @property {number | null} par
 * @property {string} status
 * @property {string | null} play
 * @property {string} name
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} canRevert
 */

const TOOLS = [
  { tool: "white", label: _("White"), key: "2" },
  { tool: "black", label: _("Black"), key: "1" },
  { tool: "empty", label: _("Empty"), key: "0" },
  { tool: "start", label: _("Start"), key: "s" },
  { tool: "item", label: _("Item"), key: "i" },
];

export const keys = [
  ["← ↑ → ↓", _("Move over the board")],
  ["Enter", _("Use the chosen tool on this field")],
  ["0 1 2", _("Make this field empty, black or white")],
  ["S", _("Put the start here")],
  ["I", _("Add an item here, or pick one up")],
  ["Escape", _("Put the item down again")],
  ["Ctrl+Z", _("Undo")],
  ["Ctrl+Y", _("Redo")],
];

/** @param {{view: EditorView}} props */
export function Screen({ view }) {
  const [tool, setTool] = useState("white");
  const [cursor, setCursor] = useState(view.picture.pawns[0]);
  const [naming, setNaming] = useState(false);
  const [undo, redo] = [() => send("undo"), () => send("redo")];
  useKeys({ "Ctrl+z": undo, "Ctrl+y": redo, "Ctrl+Shift+z": redo, Escape: () => send("put_down") });
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const typed = TOOLS.find((each) => each.key === event.key.toLowerCase());
    if (typed) send("place", { tool: typed.tool, field: cursor });
    return Boolean(typed);
  };
  /** @param {string} chosen */
  const choose = (chosen) => {
    setTool(chosen);
    send("put_down");
  };
  return (
    <div class="fills editor">
      <div class="editor-tools">
        {TOOLS.map((each) => (
          <Button key={each.tool} pressed={each.tool === tool} onClick={() => choose(each.tool)}>
            <span class={`swatch ${each.tool}`} />
            {each.label}
          </Button>
        ))}
      </div>
      <Board
        picture={view.picture}
        marks={view.marks}
        cursor={cursor}
        onCursor={setCursor}
        onActivate={(field) => send("place", { tool, field })}
        onKey={onKey}
      />
      <div class={`editor-verdict ${view.play ? "" : "unplayable"}`}>
        <strong aria-hidden="true">
          {view.play ? _("Par {par}", { par: view.par ?? "…" }) : _("Not playable")}
        </strong>
        <Status>{view.status}</Status>
      </div>
      <div class="editor-matrices">
        {Object.entries(view.matrices).map(([matrix, entries]) => (
          <div key={matrix}>
            <span aria-hidden="true">{matrix === "spare" ? _("Spare") : <i>{matrix}</i>}</span>
            <MatrixInput
              label={matrix === "spare" ? _("Spare square") : _("Matrix {name}", { name: matrix })}
              entries={entries}
              onEntry={(corner, entry) => send("entry", { matrix, corner, entry })}
            />
          </div>
        ))}
      </div>
      <div class="editor-history">
        <IconButton icon="undo" label={_("Undo")} disabled={!view.canUndo} onClick={undo} />
        <IconButton icon="redo" label={_("Redo")} disabled={!view.canRedo} onClick={redo} />
        <Button class="quiet small" onClick={() => send("deal")}>
          {_("Random")}
        </Button>
        <Button class="quiet small" onClick={() => send("clear")}>
          {_("Clear")}
        </Button>
        {view.canRevert && (
          <IconButton icon="restart" label={_("Back to the original")} onClick={() => send("revert")} />
        )}
      </div>
      <div class="editor-finish">
        <Button disabled={!view.play} onClick={() => setNaming(true)}>
          {_("Keep")}
        </Button>
        <Button class="primary" icon="play" disabled={!view.play} onClick={() => navigate(view.play ?? "")}>
          {_("Play")}
        </Button>
      </div>
      {naming && (
        <NameDialog
          title={_("Keep this level")}
          name={view.name}
          onName={(name) => send("keep", { name })}
          onClose={() => setNaming(false)}
        />
      )}
    </div>
  );
}
