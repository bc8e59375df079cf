/** Tiles, stones and paths. The unit is one field, and (0, 0) is the board's top left corner. */

import { discs, MATH_FONT } from "../../ui/index.js";
import { SIDE } from "./picture.js";

/** @typedef {import("../../ui/canvas.js").Surface} Surface */
/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {{entries: string, reach: Set<number>, gained: Set<number>, digits: boolean}} Look */

const WHITE_RADIUS = 0.4;
const BLACK_RADIUS = 0.34;
const NECK = 0.56;
const RIM = 0.035;
const TEXT_SCALE = 100;
export const LABEL_FONT = `700 ${TEXT_SCALE}px system-ui, sans-serif`;

/** @param {number} cell */
export const centre = (cell) => [(cell % SIDE) + 0.5, Math.floor(cell / SIDE) + 0.5];

/**
 * Browsers round or refuse fonts smaller than a pixel, so text is set large and scaled down.
 * @type {(context: Context, text: unknown, at: number[], size: number, colour: string, font?: string) => void}
 */
export function write(context, text, [x, y], size, colour, font = `${TEXT_SCALE}px ${MATH_FONT}`) {
  context.save();
  context.translate(x, y);
  context.scale(size / TEXT_SCALE, size / TEXT_SCALE);
  Object.assign(context, { font, fillStyle: colour, textAlign: "center" });
  context.fillText(String(text), 0, 0.34 * TEXT_SCALE);
  context.restore();
}

/** @param {Surface} surface */
export function paintRulers({ context, color }) {
  for (let line = 1; line <= SIDE / 2; line++) {
    write(context, line, [2 * line - 1, -0.27], 0.38, color("muted"));
    write(context, line, [-0.27, 2 * line - 1], 0.38, color("muted"));
  }
}

/** @param {Surface} surface */
export function paintTiles({ context, color }) {
  context.fillStyle = color("grout");
  context.beginPath();
  context.roundRect(-0.07, -0.07, SIDE + 0.14, SIDE + 0.14, 0.24);
  context.fill();
  for (let y = 0; y < SIDE; y += 2) {
    for (let x = 0; x < SIDE; x += 2) {
      context.fillStyle = color((x + y) % 4 ? "table" : "table-other");
      context.beginPath();
      context.roundRect(x + 0.035, y + 0.035, 1.93, 1.93, 0.15);
      context.fill();
    }
  }
}

/** The squares' borders again, faintly, where paths have covered them. @param {Surface} surface */
export function paintBorders({ context, color }) {
  context.fillStyle = color("border-over");
  for (let line = 2; line < SIDE; line += 2) {
    context.fillRect(line - 0.02, 0, 0.04, SIDE);
    context.fillRect(0, line - 0.02, SIDE, 0.04);
  }
}

// Bars between those of `cells` that are neighbours.
/** @type {(context: Context, cells: number[], width: number, colour: string) => void} */
function joins(context, cells, width, colour) {
  const among = new Set(cells);
  context.fillStyle = colour;
  for (const cell of cells) {
    const [x, y] = centre(cell);
    if (x < SIDE - 1 && among.has(cell + 1)) context.fillRect(x, y - width / 2, 1, width);
    if (among.has(cell + SIDE)) context.fillRect(x - width / 2, y, width, 1);
    const block = x < SIDE - 1 && [1, SIDE, SIDE + 1].every((step) => among.has(cell + step));
    if (block && width >= NECK) context.fillRect(x, y, 1, 1);
  }
}

/** @type {(context: Context, cells: number[], colour: string, swell?: number) => void} */
function corridor(context, cells, colour, swell = 0) {
  joins(context, cells, NECK + 2 * swell, colour);
  discs(context, cells.map(centre), WHITE_RADIUS + swell, colour);
}

/** @type {(surface: Surface, cells: number[], look: Look) => void} */
export function paintStones(surface, cells, { entries, reach, gained, digits }) {
  const { context, color } = surface;
  const holding = (/** @type {string} */ entry) => cells.filter((cell) => entries[cell] === entry);
  const [empty, black, white] = ["0", "1", "2"].map(holding);
  const reached = white.filter((cell) => reach.has(cell));
  const apart = white.filter((cell) => !reach.has(cell));
  if (!digits) discs(context, empty.map(centre), 0.06, color("grout"));
  discs(context, black.map(centre), BLACK_RADIUS, color("stone-black"));
  const gleams = black.map(centre).map(([x, y]) => [x - 0.11, y - 0.12]);
  if (!digits) discs(context, gleams, 0.09, color("stone-gleam"));
  corridor(context, apart, color("stone-rim"), RIM);
  corridor(context, apart, color("stone-white"));
  corridor(context, reached, color("trail"), 1.6 * RIM);
  corridor(context, reached, color("reach"));
  const fresh = reached.filter((cell) => gained.has(cell));
  corridor(context, fresh, color("gained"));
  if (digits) {
    const inks = ["on-table", "stone-white", "stone-black"].map(color);
    for (const cell of cells) write(context, entries[cell], centre(cell), 0.52, inks[Number(entries[cell])]);
  } else {
    // A trail marks the reachable area without colour, and plus signs mark what a preview adds to it.
    const kept = reached.filter((cell) => !gained.has(cell));
    joins(context, kept, 0.05, color("trail"));
    discs(context, kept.map(centre), 0.08, color("trail"));
    for (const [x, y] of fresh.map(centre)) {
      context.fillRect(x - 0.14, y - 0.025, 0.28, 0.05);
      context.fillRect(x - 0.025, y - 0.14, 0.05, 0.28);
    }
  }
}

// One stone on its own, `width` of the way round from edge-on.
/** @type {(surface: Surface, entry: number, at: number[], width?: number) => void} */
export function paintLooseStone({ context, color }, entry, [x, y], width = 1) {
  const origin = [[0, 0]];
  context.save();
  context.translate(x, y);
  context.scale(Math.max(width, 0.05), 1);
  if (entry === 2) discs(context, origin, WHITE_RADIUS + RIM, color("stone-rim"));
  const radius = [0.06, BLACK_RADIUS, WHITE_RADIUS][entry];
  discs(context, origin, radius, color(["grout", "stone-black", "stone-white"][entry]));
  context.restore();
}
