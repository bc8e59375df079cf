/** A number on a canvas, fitted to its cell, with a fraction stacked. */

import { MATH_FONT } from "../../ui/index.js";

const SMALLEST_PX = 9;
const FRACTION_SCALE = 0.68;

/**
 * Centres a text such as "−3/4" on the origin. Its font has the size `height`, unless it would exceed the `room`.
 * @type {(context: CanvasRenderingContext2D, text: string, height: number, room: number) => void}
 */
export function drawNumber(context, text, height, room) {
  const [top, bottom] = text.split("/");
  const sign = bottom && top.startsWith("−") ? "−" : "";
  const parts = bottom ? [top.slice(sign.length), bottom] : [top];
  /** @param {string[]} texts */
  const widest = (texts) => Math.max(...texts.map((each) => context.measureText(each).width));

  const ideal = bottom ? height * FRACTION_SCALE : height;
  context.font = `${ideal}px ${MATH_FONT}`;
  const size = Math.max(SMALLEST_PX, ideal * Math.min(1, room / (widest(parts) + widest([sign]) * 1.2)));
  context.font = `${size}px ${MATH_FONT}`;
  context.textAlign = "center";
  const indent = widest([sign]) * 1.2;
  const shown = parts.map((part) => shortened(part, widest([part]), room - indent + 1));
  // Lining figures stand about two thirds of the font's size above their baseline.
  const half = size * 0.33;
  if (!bottom) return context.fillText(shown[0], 0, half);

  const bar = widest(shown) + size * 0.15;
  const rule = Math.max(1, size * 0.05);
  context.fillText(shown[0], indent / 2, -size * 0.2);
  context.fillText(shown[1], indent / 2, size * 0.2 + 2 * half);
  context.fillRect((indent - bar) / 2, -rule / 2, bar, rule);
  if (sign) context.fillRect(-(indent + bar) / 2, -rule / 2, indent * 0.7, rule);
}

/** The cell's name still has every digit. @type {(digits: string, width: number, room: number) => string} */
function shortened(digits, width, room) {
  if (width <= room) return digits;
  return `${digits.slice(0, Math.max(1, Math.floor((digits.length * room) / width) - 2))}…`;
}
