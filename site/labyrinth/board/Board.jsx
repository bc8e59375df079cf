import { useMemo, useRef } from "preact/hooks";
import { setting } from "../../shell/state.js";
import { BoardGrid } from "../../ui/BoardGrid.jsx";
import { reducedMotion, useCanvas } from "../../ui/canvas.js";
import { _ } from "../../wording/gettext.js";
import { paintBoard } from "./painter.js";
import { cellOf, cellsOf, describeCells, fieldOf, SIDE } from "./picture.js";

/** @typedef {Omit<import("./painter.js").Scene, "digits">} Scene */

/** A board to look at, with nothing for a screen reader. CSS gives it its size. @param {Scene} scene */
export function BoardCanvas(scene) {
  // A motion from before the board appeared is not played.
  const played = useRef({ serial: scene.motion?.serial, began: -Infinity }).current;
  if (scene.motion && scene.motion.serial !== played.serial) {
    played.serial = scene.motion.serial;
    played.began = reducedMotion() ? -Infinity : performance.now();
  }
  const digits = setting("digits") === "on";
  const canvas = useCanvas((surface) =>
    paintBoard(surface, { ...scene, digits }, performance.now() - played.began),
  );
  return <canvas ref={canvas} />;
}

/**
 * The board with its grid, as large as the room that the layout gives `.board-room`.
 * @typedef {object} BoardInput Fields are [row, column], counted from 1.
 * @property {number[]} cursor
 * @property {(field: number[]) => void} onCursor
 * @property {(field: number[], by: string) => void} [onActivate]
 * @property {(field: number[] | null) => void} [onHover]
 * @property {(event: KeyboardEvent) => boolean} [onKey]
 * @param {Scene & BoardInput} props
 */
export function Board({ cursor, onCursor, onActivate, onHover, onKey, ...scene }) {
  const contents = useMemo(() => describeCells(scene.picture), [JSON.stringify(scene.picture)]);
  // Preact skips an element that it has seen, so an unchanged scene is not painted again.
  const canvas = useMemo(() => <BoardCanvas {...scene} />, [JSON.stringify(scene), setting("digits")]);
  const chosen = scene.marks?.find((mark) => mark.kind === "chosen" && !mark.to);
  /** A screen reader can put the focus on any cell. @param {FocusEvent} event */
  const followFocus = (event) => {
    const cell = Number(/** @type {HTMLElement} */ (event.target).dataset.cell);
    if (cell !== cellOf(cursor)) onCursor(fieldOf(cell));
  };
  return (
    <div class="board-room">
      <div class="board labyrinth-board" onFocusIn={followFocus}>
        {canvas}
        <BoardGrid
          label={_("Labyrinth")}
          size={SIDE}
          contents={contents}
          cursor={cellOf(cursor)}
          selected={chosen ? cellsOf(chosen.from) : []}
          onCursor={(cell) => onCursor(fieldOf(cell))}
          onActivate={(cell, by) => onActivate?.(fieldOf(cell), by)}
          onHover={(cell) => onHover?.(cell === null ? null : fieldOf(cell))}
          onKey={onKey}
        />
      </div>
    </div>
  );
}
