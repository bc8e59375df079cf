/** Small labelled pieces that the game, its log and its replay share. */

import { _ } from "../ui/index.js";

/** @param {{name: string, children: import("preact").ComponentChildren}} props */
export const Figure = ({ name, children }) => (
  <div>
    <dt>{name}</dt>
    <dd>{children}</dd>
  </div>
);

/** @param {{seat: number}} props */
export const SeatMark = ({ seat }) => (
  <span class={`seat-mark seat-${seat}`} role="img" aria-label={_("Pawn {seat}", { seat: seat + 1 })}>
    {seat + 1}
  </span>
);
