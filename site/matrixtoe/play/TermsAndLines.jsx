/** The determinant's signed terms beside the lines of tic-tac-toe. A press on one traces it on the board. */

import { _, ngettext } from "../../ui/index.js";

/** @typedef {{overlay: App.OverlayView, traced: number[], onTrace: (cells: number[]) => void}} Tracing */

/** @param {Tracing} props */
export const TermsAndLines = (props) => (
  <div class="toe-overlay">
    <Patterns title={_("Determinant terms")} patterns={props.overlay.terms} {...props} />
    <Patterns title={_("Tic-tac-toe lines")} patterns={props.overlay.lines} {...props} />
  </div>
);

/** @param {Tracing & {title: string, patterns: App.CellPattern[]}} props */
function Patterns({ title, patterns, overlay, traced, onTrace }) {
  const [alive, total] = [patterns.filter((each) => each.alive).length, patterns.length];
  const summary =
    patterns === overlay.terms
      ? ngettext("{count} of {total} alive", "{count} of {total} alive", alive, { total })
      : ngettext("{count} of {total} alive for 1 or 0", "{count} of {total} alive for 1 or 0", alive, {
          total,
        });
  return (
    <div>
      <p>
        <b>{title}</b> {summary}
      </p>
      <ul aria-label={title}>
        {patterns.map((pattern) => {
          const chosen = pattern.cells.join() === traced.join();
          const trace = () => onTrace(chosen ? [] : pattern.cells);
          return (
            <li key={pattern.cells.join()}>
              <button type="button" aria-pressed={chosen} onClick={trace}>
                <Diagram {...pattern} {...overlay} />
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** @param {App.CellPattern & App.OverlayView} props */
function Diagram({ cells, alive, tag, words, size, entries }) {
  const pitch = 30 / size;
  /** @param {number} cell */
  const centre = (cell) => [3 + ((cell % size) + 0.5) * pitch, 3 + (Math.floor(cell / size) + 0.5) * pitch];
  return (
    <svg class={alive ? "toe-diagram" : "toe-diagram dead"} viewBox="0 0 36 47" role="img" aria-label={words}>
      <title>{words}</title>
      <rect x="1" y="1" width="34" height="34" rx="5" />
      <polyline points={cells.map(centre).join(" ")} />
      {entries.map((entry, cell) => {
        const [x, y] = centre(cell);
        if (!cells.includes(cell)) return <circle key={cell} cx={x} cy={y} r={0.7} />;
        const kind = entry === "0" ? "zero" : entry ? "one" : "open";
        return <circle key={cell} class={kind} cx={x} cy={y} r={entry ? 3.2 : 2} />;
      })}
      <text x="18" y="46">
        {tag}
      </text>
    </svg>
  );
}
