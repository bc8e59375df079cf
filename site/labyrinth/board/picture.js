/** What the app says about a board. Fields and squares are [row, column], counted from 1. */

import { _ } from "../../wording/gettext.js";

/**
 * @typedef {number[]} Place
 *
 * @typedef {object} Picture
 * @property {string[]} rows
 * @property {Place[]} reach
 * @property {Place[]} pawns
 * @property {number} player
 * @property {Place[]} items
 * @property {number} collected
 *
 * @typedef {object} Mark An outline round the squares from `from` to `to`.
 * @property {"chosen" | "pointed" | "hint" | "fault"} kind
 * @property {Place} from
 * @property {Place} [to]
 *
 * @typedef {object} Motion
 * @property {number} serial
 * @property {"flip" | "rows" | "columns" | "mix" | "push" | "walk"} kind
 * @property {Place[]} taken
 * @property {Place} square
 * @property {number[]} before
 * @property {string} direction
 * @property {number} line
 * @property {Place[]} path
 * @property {number} seat
 */

export const SIDE = 12;
export const CELLS = [...Array(SIDE * SIDE).keys()];
/** The CSS class of each entry. */
export const COLOURS = ["empty", "black", "white"];
export const COLOUR_NAMES = [_("empty"), _("black"), _("white")];

/** @param {Place} field */
export function cellOf([row, column]) {
  return (row - 1) * SIDE + column - 1;
}

/** @param {number} cell */
export function fieldOf(cell) {
  return [Math.floor(cell / SIDE) + 1, (cell % SIDE) + 1];
}

/** @param {Place} field */
export function squareOf(field) {
  return field.map((line) => Math.ceil(line / 2));
}

/** A square's cells, in the order of a matrix's entries. @param {Place} square */
export function cellsOf([row, column]) {
  const first = cellOf([2 * row - 1, 2 * column - 1]);
  return [first, first + 1, first + SIDE, first + SIDE + 1];
}

/** What each cell holds, in words. @param {Picture} picture */
export function describeCells({ rows, reach, pawns, items, collected }) {
  const labels = [...rows.join("")].map((entry) => [COLOUR_NAMES[Number(entry)]]);
  for (const [seat, pawn] of pawns.entries()) {
    labels[cellOf(pawn)].push(pawns.length > 1 ? _("pawn {seat}", { seat: seat + 1 }) : _("pawn"));
  }
  for (const [index, item] of items.slice(collected).entries()) {
    const number = collected + index + 1;
    labels[cellOf(item)].push(index ? _("item {number}", { number }) : _("item {number}, next", { number }));
  }
  for (const field of reach) labels[cellOf(field)].push(_("reachable"));
  return labels.map((each, cell) => {
    const [row, column] = squareOf(fieldOf(cell));
    return [...each, _("square {row} {column}", { row, column })].join(", ");
  });
}
