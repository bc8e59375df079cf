import { _ } from "../ui/index.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -2, ArrowDown: 2 };

/**
 * A 2×2 matrix to fill in. Buttons rather than text fields, so that a phone's keyboard does not cover it.
 * The entries are in reading order, and `onEntry` gets the digit typed, or null for a tap.
 * @param {{label: string, entries: (number | null)[], wrong?: number[], autofocus?: boolean,
 *   onEntry: (corner: number, entry: number | null) => void}} props
 */
export function MatrixInput({ label, entries, onEntry, wrong = [], autofocus }) {
  /** @type {(event: KeyboardEvent & {currentTarget: HTMLElement}, corner: number) => void} */
  const keyDown = (event, corner) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const typed = /^[012]$/.test(event.key);
    if (typed) onEntry(corner, Number(event.key));
    else if (!(event.key in STEPS)) return;
    event.preventDefault();
    const buttons = event.currentTarget.parentElement?.querySelectorAll("button");
    buttons?.[corner + (typed ? 1 : (STEPS[event.key] ?? 0))]?.focus();
  };
  return (
    <span class="matrix columns-2 matrix-input">
      {entries.map((entry, corner) => {
        const place = { label, row: (corner >> 1) + 1, column: (corner & 1) + 1, entry: entry ?? _("blank") };
        const isWrong = wrong.includes(corner);
        const name = isWrong
          ? _("{label}, row {row}, column {column}: {entry}, wrong", place)
          : _("{label}, row {row}, column {column}: {entry}", place);
        return (
          <button
            key={corner}
            type="button"
            class={isWrong ? "wrong" : undefined}
            aria-label={name}
            data-autofocus={(autofocus && corner === 0) || undefined}
            onClick={() => onEntry(corner, null)}
            onKeyDown={(event) => keyDown(event, corner)}
          >
            {entry}
          </button>
        );
      })}
    </span>
  );
}
