/** Draws the board as a matrix between brackets. */

import { discs, MATH_FONT } from "../../ui/index.js";
import { drawNumber } from "./numerals.js";

/**
 * @typedef {object} Scene
 * @property {App.ToeBoard} board
 * @property {Map<number, number>} landing How far each new entry has come, from 0 to 1.
 * @property {number | null} hovered
 * @property {string | null} [ghost] What a click on an empty cell would write.
 * @property {{cell: number | null, text: string}} [draft] The number being typed, in its cell.
 * @property {number[]} [traced] The cells of a term or a line.
 * @property {App.Placer | null} [winner]
 *
 * @typedef {import("../../ui/canvas.js").Surface} Surface
 * @typedef {Surface & Scene & {pitch: number, centre: (cell: number) => [number, number]}} Picture
 */

/** The cells' share of the board, as in `.toe-board .board-grid`. The rest holds brackets and labels. */
const [LEFT, TOP, SPAN] = [0.095, 0.075, 0.87];
const TILE = 0.9;

const inkOf = (/** @type {string} */ entry) => (entry === "0" ? "warm" : "accent");

/** @param {Surface} surface @param {Scene} scene */
export function paint(surface, scene) {
  const { size, entries } = scene.board;
  const { context, width } = surface;
  const pitch = (width * SPAN) / size;
  /** @type {Picture["centre"]} */
  const centre = (cell) => [
    width * LEFT + ((cell % size) + 0.5) * pitch,
    width * TOP + (Math.floor(cell / size) + 0.5) * pitch,
  ];
  const picture = { ...surface, ...scene, pitch, centre };
  /** @param {(picture: Picture, cell: number) => void} draw */
  const inEachCell = (draw) => {
    for (const cell of entries.keys()) {
      context.save();
      context.translate(...centre(cell));
      draw(picture, cell);
      context.restore();
    }
  };
  context.lineCap = context.lineJoin = "round";
  drawFrame(picture);
  drawLight(picture);
  inEachCell(drawTile);
  drawTrace(picture);
  inEachCell(drawContents);
}

/** @param {Picture} picture */
function drawFrame({ context, width, color, centre, board, winner }) {
  const [gap, serif] = [width * 0.018, width * 0.034];
  const [top, bottom] = [width * TOP - gap / 2, width * (TOP + SPAN) + gap / 2];
  context.strokeStyle = color(winner ? (winner === "one" ? "accent" : "warm") : "ink");
  context.lineWidth = Math.max(2, width * (winner ? 0.011 : 0.007));
  context.beginPath();
  for (const inward of [serif, -serif]) {
    const x = inward > 0 ? width * LEFT - gap : width * (LEFT + SPAN) + gap;
    context.moveTo(x + inward, top);
    context.lineTo(x, top);
    context.lineTo(x, bottom);
    context.lineTo(x + inward, bottom);
  }
  context.stroke();

  const height = Math.max(10, width * 0.03);
  context.textAlign = "center";
  /** @type {(text: string, lit: boolean, x: number, y: number) => void} */
  const label = (text, lit, x, y) => {
    context.font = `${height * (lit ? 1.2 : 1)}px ${MATH_FONT}`;
    context.fillStyle = color(lit ? "ink" : "muted");
    context.fillText(text, x, y + height * 0.33);
  };
  for (let line = 1; line <= board.size; line++) {
    const [x, y] = centre((line - 1) * (board.size + 1));
    label(`R${line}`, board.light.rows.includes(line), width * 0.036, y);
    label(`C${line}`, board.light.columns.includes(line), x, width * 0.04);
  }
}

/** @param {App.ToeBoard} board @param {number} cell */
function isLit({ size, light: { rows, columns } }, cell) {
  const inRows = rows.includes(Math.floor(cell / size) + 1);
  const inColumns = columns.includes((cell % size) + 1);
  return rows.length && columns.length ? inRows && inColumns : inRows || inColumns;
}

/** A band round each lit line, or round each cell of a lit block. @param {Picture} picture */
function drawLight({ context, pitch, color, centre, board }) {
  const { size, light } = board;
  const rows = light.rows.map((row) => [(row - 1) * size, row * size - 1]);
  const columns = light.columns.map((column) => [column - 1, size * (size - 1) + column - 1]);
  const cells = [...board.entries.keys()].filter((cell) => isLit(board, cell)).map((cell) => [cell, cell]);
  const side = pitch * TILE;
  context.fillStyle = color("gold-soft");
  context.strokeStyle = color("toe-band");
  context.lineWidth = Math.max(2, pitch * 0.02);
  for (const [first, last] of rows.length && columns.length ? cells : [...rows, ...columns]) {
    const [[left, top], [right, bottom]] = [centre(first), centre(last)];
    const [width, height] = [right - left + side, bottom - top + side];
    context.beginPath();
    context.roundRect(left - side / 2, top - side / 2, width, height, pitch * 0.12);
    context.fill();
    context.stroke();
  }
}

/** @param {Picture} picture @param {number} cell */
function drawTile({ context, pitch, color, forcedColors, board, draft, ghost, hovered }, cell) {
  if (isLit(board, cell)) return;
  const entry = board.entries[cell];
  const chosen = cell === draft?.cell;
  const side = pitch * TILE;
  const empty = chosen || (ghost && cell === hovered) ? "card" : "well";
  context.beginPath();
  context.roundRect(-side / 2, -side / 2, side, side, pitch * 0.12);
  context.fillStyle = color(board.working || forcedColors ? "card" : entry ? `${inkOf(entry)}-soft` : empty);
  context.fill();
  const ringed = chosen || cell === board.last;
  context.strokeStyle = color(ringed ? inkOf(entry) : "line");
  context.lineWidth = ringed ? Math.max(2, pitch * 0.018) : 1;
  if (chosen) context.setLineDash([pitch * 0.06, pitch * 0.07]);
  if (ringed || !entry || board.working || forcedColors) context.stroke();
}

/** @param {Picture} picture */
function drawTrace({ context, pitch, color, centre, traced = [] }) {
  const points = traced.map(centre);
  const radius = pitch * 0.36;
  context.strokeStyle = color("toe-band");
  context.lineWidth = Math.max(3, pitch * 0.03);
  context.beginPath();
  for (const [index, [x, y]] of points.entries()) {
    context.moveTo(x + radius, y);
    context.arc(x, y, radius, 0, 2 * Math.PI);
    if (!index) continue;
    const [fromX, fromY] = points[index - 1];
    const share = radius / Math.hypot(x - fromX, y - fromY);
    const [across, down] = [(x - fromX) * share, (y - fromY) * share];
    context.moveTo(fromX + across, fromY + down);
    context.lineTo(x - across, y - down);
  }
  context.stroke();
}

/** @param {Picture} picture @param {number} cell */
function drawContents(picture, cell) {
  const { context, pitch, color, board, landing, draft, ghost, hovered } = picture;
  const entry = board.entries[cell];
  const write = (/** @type {string} */ text) => drawNumber(context, text, pitch * 0.58, pitch * 0.76);
  if (entry) {
    const remaining = (1 - (landing.get(cell) ?? 1)) ** 3;
    context.globalAlpha = 1 - remaining;
    context.translate(0, -remaining * pitch * 0.18);
    context.scale(1 + remaining * 0.7, 1 + remaining * 0.7);
    context.fillStyle = color(board.working ? (entry === "0" ? "muted" : "ink") : inkOf(entry));
    write(entry);
  } else if (cell === draft?.cell && draft.text) {
    context.fillStyle = color("muted");
    write(draft.text.replace("-", "−"));
  } else if (board.marks[cell]) {
    drawMark(picture, board.marks[cell]);
  } else if (ghost && cell === hovered) {
    context.globalAlpha = 0.35;
    context.fillStyle = color(inkOf(ghost));
    write(ghost);
  } else {
    discs(context, [[0, 0]], Math.max(1.5, pitch * 0.018), color("edge"));
  }
}

// A tick on a disc, a bare cross or a question mark: the shape alone tells them apart.
/** @param {Picture} picture @param {App.CellMark} mark */
function drawMark({ context, pitch, color }, { sign, number }) {
  const unit = Math.max(5, pitch * 0.085);
  context.fillStyle = color(sign === "win" ? "ink" : "muted");
  if (sign === "unknown") return drawNumber(context, "?", unit * 3.5, pitch);
  if (number) {
    context.translate(0, pitch * 0.21);
    drawNumber(context, number, pitch * 0.24, pitch * 0.76);
    context.translate(0, -pitch * 0.38);
  }
  context.lineWidth = Math.max(2, unit * 0.36);
  context.strokeStyle = color(sign === "win" ? "card" : "muted");
  if (sign === "win") discs(context, [[0, 0]], unit * 2, color("ink"));
  context.scale(unit, unit);
  context.lineWidth /= unit;
  context.stroke(new Path2D(sign === "win" ? "M-.9 .1l.6 .6l1.2-1.4" : "M-.9-.9l1.8 1.8m0-1.8l-1.8 1.8"));
}
