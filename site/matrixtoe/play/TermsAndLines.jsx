/** The determinant's signed terms beside the lines of tic-tac-toe, each as a small diagram. */

import { _, ngettext, withElements } from "../../wording/gettext.js";

/** @typedef {import("../views.js").Pattern} Pattern */

/**
 * @param {object} props
 * @param {import("../views.js").OverlayView} props.overlay
 * @param {number[]} [props.traced]
 * @param {(cells: number[]) => void} [props.onTrace] Makes the diagrams buttons, to trace them on a board.
 */
export function TermsAndLines({ overlay, traced, onTrace }) {
  const [terms, lines] = [overlay.terms, overlay.lines].map((all) => all.filter((each) => each.alive).length);
  /** @type {[string, Pattern[], string][]} */
  const groups = [
    [
      _("Determinant terms"),
      overlay.terms,
      ngettext("{count} of {total} alive", "{count} of {total} alive", terms),
    ],
    [
      _("Tic-tac-toe lines"),
      overlay.lines,
      ngettext("{count} of {total} alive, for:", "{count} of {total} alive, for:", lines),
    ],
  ];
  return (
    <div class="toe-overlay">
      {groups.map(([title, patterns, summary]) => (
        <div key={title}>
          <p>
            <b>{title}</b> {withElements(summary, { total: patterns.length })}
          </p>
          <ul aria-label={title}>
            {patterns.map((pattern) => {
              const diagram = <Diagram pattern={pattern} overlay={overlay} />;
              const chosen = pattern.cells.join() === traced?.join();
              return (
                <li key={pattern.cells.join()}>
                  {onTrace ? (
                    <button
                      type="button"
                      aria-pressed={chosen}
                      onClick={() => onTrace(chosen ? [] : pattern.cells)}
                    >
                      {diagram}
                    </button>
                  ) : (
                    diagram
                  )}
                </li>
              );
            })}
          </ul>
        </div>
      ))}
    </div>
  );
}

/** @param {{pattern: Pattern, overlay: import("../views.js").OverlayView}} props */
function Diagram({ pattern: { cells, alive, tag, words }, overlay: { size, entries } }) {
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
        const kind = entry === "0" ? "zero" : entry ? "one" : "open";
        const own = cells.includes(cell);
        return (
          <circle key={cell} class={own ? kind : ""} cx={x} cy={y} r={own && entry ? 3.2 : own ? 2 : 0.7} />
        );
      })}
      <text x="18" y="46">
        {tag}
      </text>
    </svg>
  );
}
