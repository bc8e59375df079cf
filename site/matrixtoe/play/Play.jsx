import { useLayoutEffect, useState } from "preact/hooks";
import { focusOn, focusScreen } from "../../shell/focus.js";
import { send } from "../../shell/session.js";
import { Button } from "../../ui/Button.jsx";
import { Status } from "../../ui/Status.jsx";
import { _ } from "../../wording/gettext.js";
import { Board } from "../board/Board.jsx";
import { Headline, Panel } from "../Panel.jsx";
import { Coin, Players } from "../Players.jsx";
import { STEP_KEYS } from "../StepButtons.jsx";
import { Ending } from "./Ending.jsx";
import { MoveEntry, NumberEntry } from "./Entry.jsx";
import { MoveList } from "./MoveList.jsx";
import { TermsAndLines } from "./TermsAndLines.jsx";
import { Tools } from "./Tools.jsx";

export const keys = [
  ["← ↑ → ↓", _("Go to a cell")],
  ["Enter Space", _("Write in the cell")],
  ["0–9 −", _("With any number: start typing it, then Enter")],
  ["T", _("Type a move, such as 2 3")],
  ["U", _("Undo (also Ctrl+Z)")],
  ["Shift+U", _("Redo (also Ctrl+Y)")],
  ["B", _("Read the board")],
  ["S", _("Read the state of the game")],
  ["A", _("Analysis, if hints are on")],
  ["L", _("Terms and lines, if hints are on")],
  ...STEP_KEYS,
  ["R", _("Rematch, after a game")],
  ["N", _("New game")],
];

/** @type {import("./Entry.jsx").Draft} */
const NO_DRAFT = { cell: null, text: "" };

/** @param {{view: import("../views.js").PlayView}} props */
export function Screen({ view }) {
  const { board, writes, winner } = view;
  // The terms belong to the final board, and a reduction or a review shows another.
  const overlay = view.reduction || view.review ? null : view.overlay;
  const [draft, setDraft] = useState(NO_DRAFT);
  const [typing, setTyping] = useState(false);
  const [traced, setTraced] = useState(/** @type {number[]} */ ([]));
  const [focusRequests, setFocusRequests] = useState(0);
  const focusField = () => setFocusRequests((count) => count + 1);
  const drafting = writes === "number";
  useLayoutEffect(() => {
    if (focusRequests) focusOn(".toe-typing input");
  }, [focusRequests]);
  useLayoutEffect(() => {
    if (draft.cell !== null && document.activeElement?.closest(".toe-entry")) focusScreen();
    setDraft(NO_DRAFT);
  }, [view.position]);

  /** @param {number} cell @param {string} [typed] */
  const activate = (cell, typed) => {
    if (!drafting || board.entries[cell]) return send("place", { cell });
    setTyping(false);
    setDraft((before) => ({ cell, text: typed ?? (board.marks[cell]?.number || before.text) }));
    focusField();
  };
  /** @param {string} key @param {number} cell */
  const startNumber = (key, cell) => {
    const starts = drafting ? /^[-−+.,\d]$/.test(key) : key === writes;
    if (starts) activate(cell, key);
    return starts;
  };
  const typeMoves = () => {
    setDraft(NO_DRAFT);
    setTyping(true);
    focusField();
  };
  const backToBoard = () => {
    setDraft(NO_DRAFT);
    setTyping(false);
    focusScreen();
  };

  // The number pad and the terms share a place, so the pad waits until a cell is chosen.
  const hasPad = drafting && !typing && (!overlay || draft.cell !== null);
  // Room for the pad is kept on both turns, so that the layout holds still from move to move.
  const extras = [view.verdict, !winner && view.analysis, view.anyNumber || typing || winner].filter(
    Boolean,
  ).length;
  const quiet = !(overlay || view.verdict || view.analysis || drafting || typing || winner);
  const looks = [
    (view.anyNumber || overlay || winner) && "roomy",
    (extras > 1 || overlay) && "crowded",
    (hasPad || typing) && "drafting",
  ];

  return (
    <div class={["fills toe", ...looks].filter(Boolean).join(" ")}>
      <Players players={view.players} caption={view.caption} />
      <Board
        board={board}
        onActivate={activate}
        onKey={startNumber}
        draft={draft.cell === null ? null : { cell: draft.cell, text: draft.text }}
        ghost={drafting ? "" : writes}
        traced={overlay ? traced : []}
        winner={view.result ? winner : null}
      />
      <Panel>
        <Status class={`toe-status ${winner ? `won-by-${winner}` : ""}`}>
          {view.coin && <Coin key={view.position.split(":")[0]} side={view.coin} />}
          <Headline view={view} brief={Boolean(winner)} />
          {view.verdict && <p class="toe-verdict">{view.verdict}</p>}
          {view.analysis && !winner && <p class="toe-analysis">{view.analysis}</p>}
        </Status>
        {typing && !winner && (
          <MoveEntry position={view.position} withNumber={drafting} onClose={backToBoard} />
        )}
        {hasPad && (
          <NumberEntry
            draft={draft}
            onEdit={(change) => setDraft((before) => ({ ...before, text: change(before.text) }))}
            onCancel={backToBoard}
          />
        )}
        {winner && <Ending view={view} />}
        {overlay && <TermsAndLines overlay={overlay} traced={traced} onTrace={setTraced} />}
        {view.verdict && (
          <Button icon="end" class="small" onClick={() => send("fill")}>
            {_("Fill in the rest")}
          </Button>
        )}
        <MoveList lines={view.sheet} />
        {quiet && <p class="toe-goal">{view.goal}</p>}
      </Panel>
      <Tools view={view} onType={typeMoves} />
    </div>
  );
}
