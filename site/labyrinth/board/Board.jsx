import { useMemo, useRef } from "preact/hooks";
import { state } from "../../shell/index.js";
import { _, BoardGrid, reducedMotion, useCanvas } from "../../ui/index.js";
import { paintBoard } from "./painter.js";
import { cellOf, cellsOf, describeCells, fieldOf, SIDE } from "./picture.js";

// A board to look at, with nothing for a screen reader. CSS gives it its size.
/** @param {Omit<import("./painter.js").Scene, "digits">} scene */
export function BoardCanvas(scene) {
  const digits = Boolean(state.frame?.settings.digits);
  // Preact skips an element that it has seen, so an unchanged scene is not painted again.
  return useMemo(() => <Canvas {...scene} digits={digits} />, [JSON.stringify(scene), digits]);
}

/** @param {import("./painter.js").Scene} scene */
function Canvas(scene) {
  // A motion from before the board appeared is not played.
  const played = useRef({ serial: scene.motion?.serial, began: -Infinity }).current;
  if (scene.motion && scene.motion.serial !== played.serial) {
    played.serial = scene.motion.serial;
    played.began = reducedMotion() ? -Infinity : performance.now();
  }
  const canvas = useCanvas((surface) => paintBoard(surface, scene, performance.now() - played.began));
  return <canvas ref={canvas} />;
}

/**
 * The board with its grid, as large as the room that the layout gives `.board-room`.
 * @param {{scene: App.Scene, cursor: App.Place, onCursor: (field: App.Place) => void,
 *   onActivate?: (field: App.Place, by: string) => void, onHover?: (field: App.Place | null) => void,
 *   onKey?: (event: KeyboardEvent) => boolean}} props
 */
export function Board({ scene, cursor, onCursor, onActivate, onHover, onKey }) {
  const contents = useMemo(() => describeCells(scene.picture), [JSON.stringify(scene.picture)]);
  const chosen = scene.marks.find(({ kind, first, last }) => kind === "chosen" && `${first}` === `${last}`);
  /** A screen reader can put the focus on any cell. @param {FocusEvent} event */
  const followFocus = (event) => {
    const cell = Number(/** @type {HTMLElement} */ (event.target).dataset.cell);
    if (cell !== cellOf(cursor)) onCursor(fieldOf(cell));
  };
  return (
    <div class="board-room">
      <div class="board labyrinth-board" onFocusIn={followFocus}>
        <BoardCanvas {...scene} />
        <BoardGrid
          label={_("Labyrinth")}
          size={SIDE}
          contents={contents}
          cursor={cellOf(cursor)}
          selected={chosen ? cellsOf(chosen.first) : []}
          onCursor={(cell) => onCursor(fieldOf(cell))}
          onActivate={(cell, by) => onActivate?.(fieldOf(cell), by)}
          onHover={(cell) => onHover?.(cell === null ? null : fieldOf(cell))}
          onKey={onKey}
        />
      </div>
    </div>
  );
}
