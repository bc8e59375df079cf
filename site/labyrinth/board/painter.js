/** Paints a whole board, at rest or part of the way through a move. */

import { paintBackdrop } from "./backdrop.js";
import { CELLS, cellOf, cellsOf, fieldOf, SIDE, squareOf } from "./picture.js";
import { paintBadge, paintBurst, paintItem, paintMark, paintPawn, paintRoute } from "./pieces.js";
import { centre, paintLooseStone, paintStones } from "./stones.js";

/** @import { Surface } from "./stones.js" */
/** @typedef {Partial<App.Scene> & {picture: App.Picture, digits: boolean}} Scene */
/** @typedef {{motion: App.WalkMotion, progress: number}} Walk */

/** The share of the canvas on each side that the rulers take; `--board-margin` says the same. */
const MARGIN = 0.035;
const BOARD = new Path2D(`M0 0H${SIDE}V${SIDE}H0Z`);
const MOVE_MS = 300;
const STEP_MS = 70;
const LONGEST_WALK_MS = 560;
const BURST_MS = 520;
/** @type {Record<string, number[]>} */
const HEADINGS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** @param {App.Motion} motion */
function duration(motion) {
  if (motion.kind !== "walk") return MOVE_MS;
  return Math.min(LONGEST_WALK_MS, STEP_MS * Math.max(1, motion.path.length - 1));
}

/** @type {(from: number[], to: number[], share: number) => number[]} */
const between = (from, to, share) => from.map((start, axis) => start + (to[axis] - start) * share);
/** @param {number} share */
const eased = (share) => share * share * (3 - 2 * share);

// `age` is the milliseconds since the scene's motion began. The result says whether anything still moves.
/** @type {(surface: Surface, scene: Scene, age: number) => boolean} */
export function paintBoard(surface, scene, age) {
  const { context, width } = surface;
  const unit = (width * (1 - 2 * MARGIN)) / SIDE;
  context.save();
  context.translate(width * MARGIN, width * MARGIN);
  context.scale(unit, unit);
  context.lineJoin = context.lineCap = "round";

  const { motion, picture, preview, digits } = scene;
  const shown = preview ?? picture;
  const progress = motion ? age / duration(motion) : 1;
  const moving = motion && progress < 1 && !preview ? motion : null;
  const before = new Set(picture.reach.map(cellOf));
  const reach = new Set(shown.reach.map(cellOf));
  const gained = new Set([...reach].filter((cell) => !before.has(cell)));
  const look = { entries: shown.rows.join(""), reach, gained, digits };
  const lifted = new Set(moving ? liftedCells(moving) : []);

  paintBackdrop(surface, lifted, look);
  if (moving && "square" in moving) paintProduct(surface, moving, look.entries, eased(progress));
  if (moving?.kind === "push") {
    const [x, y] = HEADINGS[moving.direction].map((step) => 2 * step * (eased(progress) - 1));
    context.save();
    context.clip(BOARD);
    context.translate(x, y);
    paintStones(surface, [...lifted], look);
    paintPieces(surface, shown, digits, (cell) => lifted.has(cell));
    context.restore();
  }
  if (scene.spotlight?.length) paintShade(surface, scene.spotlight);
  for (const mark of scene.marks ?? []) paintMark(surface, mark);
  if (scene.route?.length) paintRoute(surface, scene.route);
  const walk = moving?.kind === "walk" && moving.path.length > 1 ? { motion: moving, progress } : undefined;
  paintPieces(surface, shown, digits, (cell) => moving?.kind !== "push" || !lifted.has(cell), walk);

  const burst = motion?.taken.length ? (age - duration(motion)) / BURST_MS : 1;
  if (motion && burst >= 0 && burst < 1) {
    for (const field of motion.taken) paintBurst(surface, centre(cellOf(field)), burst);
  }
  context.restore();
  return progress < 1 || burst < 1;
}

/** @type {(surface: Surface, lit: App.Place[]) => void} */
function paintShade({ context, color }, lit) {
  context.beginPath();
  context.rect(-0.1, -0.1, SIDE + 0.2, SIDE + 0.2);
  for (const [row, column] of lit) context.rect(2 * column - 2, 2 * row - 2, 2, 2);
  context.globalAlpha = 0.7;
  context.fillStyle = color("paper");
  context.fill("evenodd");
  context.globalAlpha = 1;
}

/** @param {App.Motion} motion */
function liftedCells(motion) {
  if (motion.kind !== "push") return motion.kind === "walk" ? [] : cellsOf(motion.square);
  const axis = HEADINGS[motion.direction][0] ? 0 : 1;
  return CELLS.filter((cell) => squareOf(fieldOf(cell))[axis] === motion.line);
}

// Swapped stones slide to their new places; all others that change turn over.
/** @type {(surface: Surface, motion: App.ProductMotion, entries: string, share: number) => void} */
function paintProduct(surface, { kind, square, before }, entries, share) {
  const cells = cellsOf(square);
  for (const [corner, cell] of cells.entries()) {
    const [was, is] = [before[corner], Number(entries[cell])];
    if (kind === "rows" || kind === "columns") {
      const partner = cells[corner ^ (kind === "rows" ? 2 : 1)];
      paintLooseStone(surface, was, between(centre(cell), centre(partner), share));
    } else {
      const width = was === is ? 1 : Math.abs(Math.cos(share * Math.PI));
      paintLooseStone(surface, share < 0.5 ? was : is, centre(cell), width);
    }
  }
}

/**
 * @type {(surface: Surface, picture: App.Picture, digits: boolean, included: (cell: number) => boolean,
 *   walk?: Walk) => void}
 */
function paintPieces(surface, { rows, items, collected, pawns, player }, digits, included, walk) {
  // An item stays until the pawn has got there.
  const first = collected - (walk?.motion.taken.length ?? 0);
  const entries = rows.join("");
  const itemCells = items.map(cellOf);
  const pawnCells = pawns.map(cellOf);
  for (let index = items.length - 1; index >= first; index--) {
    const cell = itemCells[index];
    const look = { next: index === first, onWhite: entries[cell] === "2" };
    if (included(cell)) paintItem(surface, index + 1, centre(cell), look);
  }
  const occupied = [...itemCells.slice(first), ...pawnCells];
  const seats = [...pawns.keys()].filter((seat) => seat !== player);
  for (const seat of [...seats, player]) {
    const cell = pawnCells[seat];
    if (!included(cell)) continue;
    const walking = walk?.motion.seat === seat;
    const crowded = !walking && occupied.filter((each) => each === cell).length > 1;
    const [x, y] = walking ? alongPath(walk.motion.path, walk.progress) : centre(cell);
    const [across, down] = crowded ? [seat % 2 ? 0.28 : -0.28, seat < 2 ? -0.18 : 0.2] : [0, 0];
    const scale = (seat === player ? 1.12 : 0.92) * (crowded ? 0.78 : 1);
    paintPawn(surface, seat, [x + across, y + down], { scale, numbered: pawns.length > 1 });
  }
  if (digits) for (const cell of occupied.filter(included)) paintBadge(surface, entries[cell], centre(cell));
}

/** @type {(path: App.Place[], progress: number) => number[]} */
function alongPath(path, progress) {
  const steps = progress * (path.length - 1);
  const [from, to] = path.slice(Math.floor(steps)).map(cellOf).map(centre);
  return between(from, to, steps % 1);
}
