/** What the app says about a board. Fields and squares are [row, column], counted from 1. */

import { _ } from "../../wording/gettext.js";

export const SIDE = 12;
export const CELLS = [...Array(SIDE * SIDE).keys()];
/** The CSS class of each entry. */
export const COLOURS = ["empty", "black", "white"];
export const COLOUR_NAMES = [_("empty"), _("black"), _("white")];
export const MATRIX_NAMES = ["A", "B", "C", "D"];

/** @param {App.Place} field */
export const cellOf = ([row, column]) => (row - 1) * SIDE + column - 1;
/** @param {number} cell */
export const fieldOf = (cell) => [Math.floor(cell / SIDE) + 1, (cell % SIDE) + 1];
/** @param {App.Place} field */
export const squareOf = (field) => field.map((line) => Math.ceil(line / 2));

/** A square's cells, in the order of a matrix's entries. @param {App.Place} square */
export function cellsOf([row, column]) {
  const first = cellOf([2 * row - 1, 2 * column - 1]);
  return [first, first + 1, first + SIDE, first + SIDE + 1];
}

/** What each cell holds, in words. @param {App.Picture} picture */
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
