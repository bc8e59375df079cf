import { useState } from "preact/hooks";
import { navigate } from "../../shell/router.js";
import { send } from "../../shell/session.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { useKeys } from "../../ui/keys.js";
import { Status } from "../../ui/Status.jsx";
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
  { tool: "white", label: "White", key: "2" },
  { tool: "black", label: "Black", key: "1" },
  { tool: "empty", label: "Empty", key: "0" },
  { tool: "start", label: "Start", key: "s" },
  { tool: "item", label: "Item", key: "i" },
];

export const keys = [
  ["← ↑ → ↓", "Move over the board"],
  ["Enter", "Use the chosen tool on this field"],
  ["0 1 2", "Make this field empty, black or white"],
  ["S", "Put the start here"],
  ["I", "Add an item here, or pick one up"],
  ["Escape", "Put the item down again"],
  ["Ctrl+Z", "Undo"],
  ["Ctrl+Y", "Redo"],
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
        <strong aria-hidden="true">{view.play ? `Par ${view.par ?? "…"}` : "Not playable"}</strong>
        <Status>{view.status}</Status>
      </div>
      <div class="editor-matrices">
        {Object.entries(view.matrices).map(([matrix, entries]) => (
          <div key={matrix}>
            <span aria-hidden="true">{matrix === "spare" ? "Spare" : <i>{matrix}</i>}</span>
            <MatrixInput
              label={matrix === "spare" ? "Spare square" : `Matrix ${matrix}`}
              entries={entries}
              onEntry={(corner, entry) => send("entry", { matrix, corner, entry })}
            />
          </div>
        ))}
      </div>
      <div class="editor-history">
        <IconButton icon="undo" label="Undo" disabled={!view.canUndo} onClick={undo} />
        <IconButton icon="redo" label="Redo" disabled={!view.canRedo} onClick={redo} />
        <Button class="quiet small" onClick={() => send("deal")}>
          Random
        </Button>
        <Button class="quiet small" onClick={() => send("clear")}>
          Clear
        </Button>
        {view.canRevert && (
          <IconButton icon="restart" label="Back to the original" onClick={() => send("revert")} />
        )}
      </div>
      <div class="editor-finish">
        <Button disabled={!view.play} onClick={() => setNaming(true)}>
          Keep
        </Button>
        <Button class="primary" icon="play" disabled={!view.play} onClick={() => navigate(view.play ?? "")}>
          Play
        </Button>
      </div>
      {naming && (
        <NameDialog
          title="Keep this level"
          name={view.name}
          onName={(name) => send("keep", { name })}
          onClose={() => setNaming(false)}
        />
      )}
    </div>
  );
}
