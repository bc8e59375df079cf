import { useRef, useState } from "preact/hooks";
import { BoardGrid } from "../../ui/BoardGrid.jsx";
import { reducedMotion, useCanvas } from "../../ui/canvas.js";
import { _ } from "../../wording/gettext.js";
import { paint } from "./painter.js";

const LANDING_MS = 260;

/**
 * When each entry appeared. Those that were there when the board opened have landed already.
 * @param {string[]} entries
 */
function useArrivals(entries) {
  const seen = useRef({ entries, arrivals: /** @type {Map<number, number>} */ (new Map()) }).current;
  if (entries.length === seen.entries.length && !reducedMotion()) {
    for (const [cell, entry] of entries.entries()) {
      if (entry !== seen.entries[cell]) seen.arrivals.set(cell, performance.now());
    }
  }
  seen.entries = entries;
  return seen.arrivals;
}

/**
 * @param {object} props
 * @param {import("../views.js").BoardView} props.board
 * @param {(cell: number) => void} [props.onActivate]
 * @param {(key: string, cell: number) => boolean} [props.onKey] True means that it used the key.
 * @param {{cell: number, text: string} | null} [props.draft]
 * @param {string | null} [props.ghost] What a click on an empty cell would write.
 * @param {number[]} [props.traced]
 * @param {string | null} [props.winner]
 */
export function Board({ board, onActivate, onKey, draft = null, ghost, traced = [], winner = null }) {
  const [wanted, setCursor] = useState(0);
  const [hovered, setHovered] = useState(/** @type {number | null} */ (null));
  const cursor = Math.min(wanted, board.entries.length - 1);
  const arrivals = useArrivals(board.entries);
  const canvas = useCanvas((surface) => {
    const landing = new Map();
    for (const [cell, since] of arrivals) {
      const share = (performance.now() - since) / LANDING_MS;
      if (share < 1) landing.set(cell, share);
      else arrivals.delete(cell);
    }
    const preview = ghost && hovered !== null ? { cell: hovered, text: ghost } : null;
    paint(surface, { board, landing, draft, ghost: preview, traced, winner });
    return landing.size > 0;
  });
  return (
    <div class="board-room toe-board">
      <div class="board">
        <canvas ref={canvas} />
        <BoardGrid
          label={_("The matrix, {size} by {size}", { size: board.size })}
          size={board.size}
          contents={board.contents}
          cursor={cursor}
          onCursor={setCursor}
          onHover={setHovered}
          onActivate={(cell) => onActivate?.(cell)}
          onKey={(event) => onKey?.(event.key, cursor) ?? false}
          selected={draft ? [draft.cell] : undefined}
        />
      </div>
    </div>
  );
}
