/** What stands on the board: items, pawns and outlines. The unit is one field. */

import { discs } from "../../ui/index.js";
import { cellOf } from "./picture.js";
import { centre, LABEL_FONT, write } from "./stones.js";

/** @import { Context, Surface } from "./stones.js" */

const PAWN = new Path2D("M-.3.36Q-.3.2-.17.15Q-.09.02-.08-.1A.18.18 0 1 1 .08-.1Q.09.02.17.15Q.3.2.3.36Z");
const SPARKS = 10;
const MARKS = {
  chosen: { weight: 0.11, colour: "chosen", outline: "stone-white", dashes: [] },
  pointed: { weight: 0.06, colour: "chosen", outline: "stone-white", dashes: [] },
  hint: { weight: 0.11, colour: "item-next", outline: "stone-black", dashes: [0.22, 0.18] },
  fault: { weight: 0.11, colour: "seat-0", outline: "stone-white", dashes: [0.22, 0.18] },
};

// One radius for each corner, going round from the top.
/** @type {(context: Context, at: number[], radii: number[]) => void} */
function polygon(context, [x, y], radii) {
  context.beginPath();
  for (const [corner, radius] of radii.entries()) {
    const angle = (corner / radii.length) * 2 * Math.PI;
    context.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  context.closePath();
}

/**
 * The next item is a large star, and those after it are small lozenges. Off white, the star shrinks inside
 * a ring, so that the field under it shows.
 * @type {(surface: Surface, number: number, at: number[], look: {next: boolean, onWhite: boolean}) => void}
 */
export function paintItem({ context, color }, number, at, { next, onWhite }) {
  const scale = onWhite ? 1 : next ? 0.62 : 0.85;
  if (next && !onWhite) {
    context.beginPath();
    context.arc(at[0], at[1], 0.46, 0, 2 * Math.PI);
    outlinedStroke(context, 0.07, color("item-next"), color("stone-black"));
  }
  const star = Array.from({ length: 16 }, (_, corner) => (corner % 2 ? 0.3 : 0.5));
  const radii = (next ? star : [0.34, 0.34, 0.34, 0.34]).map((radius) => radius * scale);
  polygon(context, at, radii);
  context.fillStyle = color(next ? "item-next" : "item-later");
  context.strokeStyle = color("stone-black");
  context.lineWidth = next ? 0.05 : 0.025;
  context.fill();
  context.stroke();
  const size = (next && onWhite ? 0.46 : 0.36) * (number > 9 ? 0.85 : 1);
  write(context, number, at, size, color("stone-black"), LABEL_FONT);
}

// Strokes the current path in two colours, so that it shows on any stone.
/** @type {(context: Context, width: number, colour: string, outline: string, dashes?: number[]) => void} */
function outlinedStroke(context, width, colour, outline, dashes = []) {
  context.lineWidth = width + 0.07;
  context.strokeStyle = outline;
  context.stroke();
  context.setLineDash(dashes);
  context.lineWidth = width;
  context.strokeStyle = colour;
  context.stroke();
  context.setLineDash([]);
}

/** @type {(surface: Surface, seat: number, at: number[], look: {scale: number, numbered: boolean}) => void} */
export function paintPawn({ context, color }, seat, [x, y], { scale, numbered }) {
  context.save();
  context.translate(x, y - 0.03);
  context.scale(scale, scale);
  for (const [colour, width] of Object.entries({ "stone-black": 0.15, "stone-white": 0.1 })) {
    context.lineWidth = width;
    context.strokeStyle = color(colour);
    context.stroke(PAWN);
  }
  context.fillStyle = color(`seat-${seat}`);
  context.fill(PAWN);
  if (numbered) {
    discs(context, [[0, 0.17]], 0.2, color(`seat-${seat}`));
    write(context, seat + 1, [0, 0.17], 0.36, color("stone-white"), LABEL_FONT);
  }
  context.restore();
}

// The entry under a pawn or an item, which would otherwise hide its digit.
/** @type {(surface: Surface, entry: string, at: number[]) => void} */
export function paintBadge({ context, color }, entry, [x, y]) {
  const corner = [x + 0.32, y + 0.32];
  discs(context, [corner], 0.18, color("stone-black"));
  discs(context, [corner], 0.16, color("stone-white"));
  write(context, entry, corner, 0.3, color("stone-black"));
}

/** @type {(surface: Surface, mark: App.SquareMark) => void} */
export function paintMark({ context, color }, { kind, first, last }) {
  const inset = kind === "hint" ? -0.08 : 0.02;
  const [height, width] = [0, 1].map((axis) => 2 * (last[axis] - first[axis] + 1 - inset));
  const { weight, colour, outline, dashes } = MARKS[kind];
  context.beginPath();
  context.roundRect(2 * first[1] - 2 + inset, 2 * first[0] - 2 + inset, width, height, 0.18);
  outlinedStroke(context, weight, color(colour), color(outline), dashes);
}

/** @type {(surface: Surface, fields: App.Place[]) => void} */
export function paintRoute({ context, color }, fields) {
  context.beginPath();
  for (const [x, y] of fields.map(cellOf).map(centre)) context.lineTo(x, y);
  outlinedStroke(context, 0.12, color("item-next"), color("stone-black"));
}

/** `progress` runs from 0 to 1. @type {(surface: Surface, at: number[], progress: number) => void} */
export function paintBurst({ context, color }, [x, y], progress) {
  const radius = 0.4 + 1.2 * Math.sqrt(progress);
  context.globalAlpha = 1 - progress ** 2;
  context.beginPath();
  context.arc(x, y, radius * 0.7, 0, 2 * Math.PI);
  context.lineWidth = 0.2 * (1 - progress);
  context.strokeStyle = context.fillStyle = color("item-next");
  context.stroke();
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = (spark / SPARKS) * 2 * Math.PI;
    const at = [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    polygon(context, at, [0.2, 0.07, 0.2, 0.07, 0.2, 0.07, 0.2, 0.07]);
    context.fill();
  }
  context.globalAlpha = 1;
}
