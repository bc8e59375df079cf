/** The rulers, tiles and resting stones, kept between frames. A move changes few of them, so few are painted again. */

import { CELLS, SIDE } from "./picture.js";
import { paintBorders, paintRulers, paintStones, paintTiles } from "./stones.js";

/** @import { Context, Look, Surface } from "./stones.js" */
/** @typedef {{context: Context, style: string, cells: string[]}} Backdrop */

/** @type {WeakMap<Context, Backdrop>} */
const backdrops = new WeakMap();

// The surface has the field as its unit. `lifted` are the cells whose stones are in the air.
/** @type {(surface: Surface, lifted: Set<number>, look: Look) => void} */
export function paintBackdrop(surface, lifted, look) {
  const { context } = surface;
  const backdrop = backdropFor(surface, look.digits);
  const { entries, reach, gained } = look;
  const cells = CELLS.map((cell) =>
    lifted.has(cell) ? "" : `${entries[cell]} ${reach.has(cell)} ${gained.has(cell)}`,
  );
  const changed = CELLS.filter((cell) => cells[cell] !== backdrop.cells[cell]);
  if (changed.length) repaint({ ...surface, context: backdrop.context }, changed, lifted, look);
  backdrop.cells = cells;
  context.save();
  context.resetTransform();
  context.drawImage(backdrop.context.canvas, 0, 0);
  context.restore();
}

// The canvas's own backdrop, or a blank one if its size, theme or font has changed.
/** @type {(surface: Surface, digits: boolean) => Backdrop} */
function backdropFor({ context, color, forcedColors }, digits) {
  const { width, height } = context.canvas;
  const transform = context.getTransform();
  const style = [transform, color("table"), forcedColors, digits, document.fonts.status].join();
  const kept = backdrops.get(context);
  if (kept?.style === style) return kept;
  const canvas = Object.assign(kept?.context.canvas ?? document.createElement("canvas"), { width, height });
  const blank = { context: /** @type {Context} */ (canvas.getContext("2d")), style, cells: [] };
  blank.context.setTransform(transform);
  backdrops.set(context, blank);
  return blank;
}

/**
 * Paints the rectangle round the changed cells. Paths join neighbours, so it takes in one more cell on each side.
 * @type {(surface: Surface, changed: number[], lifted: Set<number>, look: Look) => void}
 */
function repaint(surface, changed, lifted, look) {
  const { context } = surface;
  const columns = changed.map((cell) => cell % SIDE);
  const rows = changed.map((cell) => Math.floor(cell / SIDE));
  const [left, top] = [Math.min(...columns) - 1, Math.min(...rows) - 1];
  const [right, bottom] = [Math.max(...columns) + 2, Math.max(...rows) + 2];
  const transform = context.getTransform();
  // On whole pixels, or the edge would show as a seam.
  const [[x, y], [farX, farY]] = [new DOMPoint(left, top), new DOMPoint(right, bottom)]
    .map((corner) => transform.transformPoint(corner))
    .map((point) => [Math.round(point.x), Math.round(point.y)]);
  context.save();
  context.resetTransform();
  context.clearRect(x, y, farX - x, farY - y);
  context.beginPath();
  context.rect(x, y, farX - x, farY - y);
  context.clip();
  context.setTransform(transform);
  const near = CELLS.filter((cell) => {
    const [column, row] = [cell % SIDE, Math.floor(cell / SIDE)];
    return column >= left - 1 && column <= right && row >= top - 1 && row <= bottom && !lifted.has(cell);
  });
  if (left < 0 || top < 0) paintRulers(surface);
  paintTiles(surface);
  paintStones(surface, near, look);
  paintBorders(surface);
  context.restore();
}
