import { useLayoutEffect, useRef } from "preact/hooks";
import { framed } from "../../shell/host.js";
import { send } from "../../shell/session.js";
import { useKeys } from "../../ui/keys.js";
import { MATRIX_NAMES } from "../view.js";

export const KEYS = [
  ["A B C D", "Choose a matrix"],
  ["1–6", "Choose a square: its row, then its column"],
  ["← ↑ ↓ →", "Point at a square; after Move, step"],
  ["Enter", "Choose the square pointed at"],
  ["L R", "Multiply Left or Right; R shows its product first, and R again makes it"],
  ["M", "Move"],
  ["G", "Go to the next item"],
  ["P", "Push"],
  ["Shift ←", "A direction button: step, or the way to push"],
  ["U", "Undo"],
  ["E", "End turn"],
  ["H", "Hint"],
  ["S", "Stop or start the clock"],
  ["N", "Next level"],
  ["T", "Type a move or a command"],
  ["W", "Read out where the pawn is"],
  ["I", "Read out the next item"],
  ["Q", "Read out the square"],
  ["X", "Read out the four matrices"],
  ["V", "Read out the preview"],
  ["O", "Read out the bordering squares"],
];

/** Each command: what the app calls it, its button and its key. */
export const READINGS = [
  ["pawn", "Pawn", "w"],
  ["item", "Next item", "i"],
  ["square", "Square", "q"],
  ["matrices", "Matrices", "x"],
  ["preview", "Preview", "v"],
  ["border", "Border", "o"],
];

/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };

/**
 * The app decides what an arrow does, so that quick keys cannot outrun a change of tool.
 * @param {KeyboardEvent} event
 */
export function sendArrow(event) {
  const direction = ARROWS[event.key];
  if (direction) send(event.shiftKey ? "direction" : "arrow", { direction });
  return Boolean(direction);
}

/** Arrows work from any control of the game, and bring the focus to the board. @param {boolean} live */
function useArrows(live) {
  const active = useRef(live);
  active.current = live;
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (!active.current || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      const target = /** @type {Element} */ (event.target);
      const ours = target.closest(".labyrinth") || (!framed && target.matches("body, main"));
      if (!ours || target.closest("input, dialog, .notebook") || !sendArrow(event)) return;
      event.preventDefault();
      const cell = /** @type {HTMLElement | null} */ (document.querySelector('.board-grid [tabindex="0"]'));
      cell?.focus({ preventScroll: true });
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

/**
 * @param {import("../view.js").View} view
 * @param {() => void} onType
 */
export function useShortcuts(view, onType) {
  /** @type {(type: string, data?: object) => () => void} */
  const sends = (type, data) => () => send(type, data);
  useKeys({
    ...Object.fromEntries([
      ...MATRIX_NAMES.map((name, matrix) => [name.toLowerCase(), sends("matrix", { matrix })]),
      ...[1, 2, 3, 4, 5, 6].map((digit) => [digit, sends("digit", { digit })]),
      ...READINGS.map(([what, , key]) => [key, sends("read", { what })]),
    ]),
    l: sends("multiply", { side: "left" }),
    r: sends("multiply", { side: "right" }),
    m: sends("move"),
    g: sends("fetch"),
    p: sends("push"),
    u: sends("undo"),
    "Ctrl+z": sends("undo"),
    e: sends("end_turn"),
    h: Boolean(view.hint) && sends("hint"),
    s: view.allowance !== null && sends("pause"),
    t: !view.result && onType,
    n: sends("next"),
    Escape: sends("deselect"),
  });
  useArrows(view.live);
}
