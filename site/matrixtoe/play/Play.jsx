import { useLayoutEffect, useState } from "preact/hooks";
import { focusOn, focusScreen, sender } from "../../shell/index.js";
import { _, Button, guarded, STEP_KEYS, useArmed } from "../../ui/index.js";
import { Board } from "../board/Board.jsx";
import { Panel } from "../Panel.jsx";
import { Players } from "../Players.jsx";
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

const NO_DRAFT = { cell: /** @type {number | null} */ (null), text: "" };

const { send, sends } = sender("matrixtoe");

/** @param {{view: App.ToeView}} props */
export function Screen({ view }) {
  const { board, writes, winner, ending, verdict } = view;
  // The terms and the winner's colour belong to the final board, and a reduction or a review shows another.
  const showsGame = !ending || ending.part === "result";
  const overlay = showsGame && view.overlay;
  const drafting = writes === "number";
  const [draft, setDraft] = useState(NO_DRAFT);
  const [typing, setTyping] = useState(false);
  const [traced, setTraced] = useState(/** @type {number[]} */ ([]));
  const [focusRequests, setFocusRequests] = useState(0);
  const armed = useArmed([view.position, Boolean(verdict)].join());
  useLayoutEffect(() => {
    if (focusRequests) focusOn(".toe-typing input");
  }, [focusRequests]);
  useLayoutEffect(() => {
    if (draft.cell !== null && document.activeElement?.closest(".toe-entry")) focusScreen();
    setDraft(NO_DRAFT);
  }, [view.position]);

  /** Opens the field for this cell's number or, without a cell, for whole moves. */
  const openField = (wanted = NO_DRAFT) => {
    setDraft(wanted);
    setTyping(wanted.cell === null);
    setFocusRequests((count) => count + 1);
  };
  const closeField = () => {
    setDraft(NO_DRAFT);
    setTyping(false);
    focusScreen();
  };
  /** @param {number} cell */
  const activate = (cell, text = board.marks[cell]?.number || draft.text) =>
    drafting && !board.entries[cell] ? openField({ cell, text }) : send("place", { cell });
  /** @param {string} key @param {number} cell */
  const startNumber = (key, cell) => {
    const starts = drafting ? /^[-−+.,\d]$/.test(key) : key === writes;
    if (starts) activate(cell, key);
    return starts;
  };

  // The number pad and the terms share a place, so the pad waits until a cell is chosen.
  const hasPad = drafting && !typing && (!overlay || draft.cell !== null);
  // Room for the pad is kept on both turns, so that the layout holds still from move to move.
  const extras = [verdict, !winner && view.analysis, view.anyNumber || typing || winner].filter(Boolean);
  const quiet = !(overlay || verdict || view.analysis || drafting || typing || winner);
  const looks = [
    (view.anyNumber || overlay || winner) && "roomy",
    (extras.length > 1 || overlay) && "crowded",
    (hasPad || typing) && "drafting",
    view.leftBehind && "left-behind",
  ];

  // A second tap on the last cell is ignored, since its refusal would take the place of the winner's name.
  const onActivate = winner && !armed ? undefined : activate;

  return (
    <div class={["fills toe", ...looks].filter(Boolean).join(" ")}>
      <Players players={view.players} caption={view.caption} />
      <Board
        board={board}
        onActivate={onActivate}
        onKey={startNumber}
        draft={draft}
        ghost={drafting ? "" : writes}
        traced={overlay ? traced : []}
        winner={showsGame ? winner : null}
      />
      <Panel view={view} brief={Boolean(winner)}>
        {typing && !winner && (
          <MoveEntry position={view.position} withNumber={drafting} onClose={closeField} />
        )}
        {hasPad && (
          <NumberEntry {...draft} onInput={(text) => setDraft({ ...draft, text })} onClose={closeField} />
        )}
        {ending && <Ending ending={ending} hints={view.hints} />}
        {overlay && <TermsAndLines overlay={overlay} traced={traced} onTrace={setTraced} />}
        {verdict && (
          <Button icon="end" class="small" {...guarded(armed)} onClick={sends("fill")}>
            {_("Fill in the rest")}
          </Button>
        )}
        <MoveList lines={view.sheet} />
        {quiet && <p class="toe-goal">{view.goal}</p>}
      </Panel>
      <Tools view={view} onType={() => openField()} />
    </div>
  );
}
