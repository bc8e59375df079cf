/** The left-hand side: the four matrices, the previewed product and the named controls. */

import { href } from "../../shell/index.js";
import { _, Button, IconButton, Matrix, withElements } from "../../ui/index.js";
import { COLOUR_NAMES, COLOURS, MATRIX_NAMES } from "../board/picture.js";
import { Tile } from "../board/Tile.jsx";
import { Equation } from "../Equation.jsx";
import { sends } from "./events.js";

/** @typedef {{view: App.LabyrinthView}} Props */

const PURPOSES = [_("invert"), _("swap")];
const MATRIX_LABELS = [_("Matrix A invert"), _("Matrix B swap"), _("Matrix C"), _("Matrix D")];
const SIDES = /** @type {const} */ ([
  ["left", _("Multiply Left")],
  ["right", _("Multiply Right")],
]);
const DIRECTIONS = /** @type {const} */ ([
  ["left", _("Step left"), _("Slide left")],
  ["up", _("Step up"), _("Slide up")],
  ["down", _("Step down"), _("Slide down")],
  ["right", _("Step right"), _("Slide right")],
]);

/**
 * A mouse over a control, or the keyboard's focus on it, previews what it would do. A finger does neither,
 * so its first tap previews.
 * @type {(enter: () => void, leave?: () => void) => Omit<import("preact").DOMAttributes<HTMLElement>, "onClick">}
 */
const previews = (enter, leave) => ({
  onPointerEnter: (event) => event.pointerType === "mouse" && enter(),
  onPointerLeave: (event) => event.pointerType === "mouse" && leave?.(),
  onFocus: (event) => event.currentTarget.matches(":focus-visible") && enter(),
  onBlur: leave,
});

const pointAt = (/** @type {App.Direction | null} */ direction) => sends("point_direction", { direction });

/** @param {Props} props */
const Matrices = ({ view }) => (
  <fieldset class="matrices" aria-label={_("The four matrices")}>
    {view.matrices.map((rows, matrix) => (
      <Button
        key={MATRIX_NAMES[matrix]}
        pressed={view.selection.matrix === matrix}
        disabled={!view.live}
        onClick={sends("matrix", { matrix })}
        {...previews(sends("point_matrix", { matrix }), sends("point_matrix", { matrix: null }))}
      >
        <span class="name" aria-hidden="true">
          <i>{MATRIX_NAMES[matrix]}</i>
          <small>{PURPOSES[matrix]}</small>
        </span>
        <Matrix rows={rows} label={MATRIX_LABELS[matrix]} />
      </Button>
    ))}
  </fieldset>
);

/** @param {Props} props */
function Working({ view }) {
  if (view.equation) return <Equation product={view.equation} />;
  if (view.selection.tool === "push" && view.spare) {
    const square = <Tile rows={view.spare} label={_("The spare square")} />;
    return <p class="row">{withElements(_("{square} slides in"), { square })}</p>;
  }
  if (view.needsRestart) {
    return <Button class="primary" icon="restart" onClick={sends("retry")} label={_("Restart lesson")} />;
  }
  if (view.tutorial) {
    const link = <a href={href(view.tutorial)}>{_("Take the tutorial")}</a>;
    return (
      <p class="row">
        <span>{withElements(_("New here? {link}"), { link })}</span>
        <IconButton icon="close" label={_("No tutorial, thanks")} onClick={sends("decline_tutorial")} />
      </p>
    );
  }
  return (
    <ul class="legend" aria-label={_("Entries, modulo 3")}>
      {COLOURS.map((colour, entry) => (
        <li key={colour}>
          <span class={`stone ${colour}`} aria-hidden="true" />
          {COLOUR_NAMES[entry]} <span class="math">{entry}</span>
        </li>
      ))}
    </ul>
  );
}

/** @param {Props} props */
export function Controls({ view }) {
  const { live, hint, selection } = view;
  const { tool, armed } = selection;
  const sideOnShow = live && armed && tool === "multiply" && selection.side;
  const directionOnShow = armed && tool === "push" && selection.direction;
  return (
    <section class="controls" aria-label={_("Controls")} inert={Boolean(view.card)}>
      <Matrices view={view} />
      <div class="working">
        <Working view={view} />
      </div>
      {SIDES.map(([side, label]) => (
        <Button
          key={side}
          class={`multiply-${side} ${side === sideOnShow ? "primary" : ""}`}
          disabled={!live}
          onClick={sends("multiply", { side })}
          {...previews(sends("point_side", { side }))}
        >
          {label}
        </Button>
      ))}
      <Button class="push" pressed={tool === "push"} disabled={!live} onClick={sends("push")}>
        {_("Push")}
      </Button>
      <Button class="move" pressed={tool === "move"} disabled={!live} onClick={sends("move")}>
        {_("Move")}
      </Button>
      <fieldset class="pad" aria-label={_("Directions")}>
        {DIRECTIONS.map(([direction, step, slide]) => (
          <Button
            key={direction}
            icon={direction}
            class={`${direction} ${direction === directionOnShow ? "primary" : ""}`}
            aria-label={tool === "push" ? slide : step}
            disabled={!live}
            onClick={sends("direction", { direction })}
            {...(tool === "push" && previews(pointAt(direction), pointAt(null)))}
          />
        ))}
      </fieldset>
      <Button icon="undo" class="undo" disabled={!live || !view.canUndo} onClick={sends("undo")}>
        {_("Undo")}
      </Button>
      {hint && (
        <Button icon="bulb" class="hint" disabled={!live || !hint.more} onClick={sends("hint")}>
          {_("Hint")}
          {hint.cost > 0 && <small> −{hint.cost}</small>}
        </Button>
      )}
      <Button class="end-turn" disabled={!live} onClick={sends("end_turn")} label={_("End turn")} />
    </section>
  );
}
