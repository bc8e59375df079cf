/** Small labelled pieces that the game, its log and its replay share. */

import { _ } from "../wording/gettext.js";

/** @param {{name: string, children: import("preact").ComponentChildren}} props */
export function Figure({ name, children }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** @param {{seat: number}} props */
export function SeatMark({ seat }) {
  return (
    <span class={`seat-mark seat-${seat}`} role="img" aria-label={_("Pawn {seat}", { seat: seat + 1 })}>
      {seat + 1}
    </span>
  );
}
