/** The left-hand side: the four matrices, the previewed product and the named controls. */

import { send } from "../../shell/session.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Matrix } from "../../ui/Matrix.jsx";
import { _, withElements } from "../../wording/gettext.js";
import { COLOUR_NAMES, COLOURS } from "../board/picture.js";
import { Tile } from "../board/Tile.jsx";
import { Equation } from "../Equation.jsx";
import { MATRIX_NAMES } from "../view.js";

/** @typedef {{view: import("../view.js").View}} Props */

const PURPOSES = [_("invert"), _("swap")];
const MATRIX_LABELS = [_("Matrix A invert"), _("Matrix B swap"), _("Matrix C"), _("Matrix D")];
const SIDES = Object.entries({ left: _("Multiply Left"), right: _("Multiply Right") });
const DIRECTIONS = /** @type {const} */ ([
  ["left", _("Step left"), _("Slide left")],
  ["up", _("Step up"), _("Slide up")],
  ["down", _("Step down"), _("Slide down")],
  ["right", _("Step right"), _("Slide right")],
]);

/**
 * A mouse over a control, or the keyboard's focus on it, previews what it would do. A finger does neither,
 * so its first tap previews.
 * @param {object} entering
 * @param {object} [leaving]
 */
function previews(entering, leaving) {
  /** @param {object | undefined} data */
  const byMouse = (data) => (/** @type {PointerEvent} */ event) => {
    if (data && event.pointerType === "mouse") send("point", data);
  };
  /** @param {FocusEvent} event */
  const onFocus = (event) => {
    if (/** @type {Element} */ (event.currentTarget).matches(":focus-visible")) send("point", entering);
  };
  const onBlur = leaving && (() => send("point", leaving));
  return { onPointerEnter: byMouse(entering), onPointerLeave: byMouse(leaving), onFocus, onBlur };
}

/** @param {Props} props */
function Matrices({ view }) {
  return (
    <fieldset class="matrices" aria-label={_("The four matrices")}>
      {view.matrices.map((rows, matrix) => (
        <Button
          key={MATRIX_NAMES[matrix]}
          pressed={view.controls.matrix === matrix}
          disabled={!view.live}
          onClick={() => send("matrix", { matrix })}
          {...previews({ matrix }, { matrix: null })}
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
}

/** @param {Props} props */
function Working({ view }) {
  if (view.equation) return <Equation product={view.equation} />;
  if (view.controls.tool === "push" && view.spare) {
    const square = <Tile rows={view.spare} label={_("The spare square")} />;
    return <p class="row">{withElements(_("{square} slides in"), { square })}</p>;
  }
  if (view.offersTutorial) {
    const link = <a href="?game=labyrinth&mode=tutorial">{_("Take the tutorial")}</a>;
    return (
      <p class="row">
        <span>{withElements(_("New here? {link}"), { link })}</span>
        <IconButton icon="close" label={_("No tutorial, thanks")} onClick={() => send("decline_tutorial")} />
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
  const { live, hint, controls } = view;
  const { tool, armed } = controls;
  return (
    <section class="controls" aria-label={_("Controls")} inert={Boolean(view.result)}>
      <Matrices view={view} />
      <div class="working">
        <Working view={view} />
      </div>
      {SIDES.map(([side, label]) => {
        const onShow = live && armed && tool === "multiply" && controls.side === side;
        return (
          <Button
            key={side}
            class={`multiply-${side} ${onShow ? "primary" : ""}`}
            disabled={!live}
            onClick={() => send("multiply", { side })}
            {...previews({ side })}
          >
            {label}
          </Button>
        );
      })}
      <Button class="push" pressed={tool === "push"} disabled={!live} onClick={() => send("push")}>
        {_("Push")}
      </Button>
      <Button class="move" pressed={tool === "move"} disabled={!live} onClick={() => send("move")}>
        {_("Move")}
      </Button>
      <fieldset class="pad" aria-label={_("Directions")}>
        {DIRECTIONS.map(([direction, step, slide]) => (
          <Button
            key={direction}
            icon={direction}
            class={`${direction} ${armed && controls.direction === direction ? "primary" : ""}`}
            aria-label={tool === "push" ? slide : step}
            disabled={!live}
            onClick={() => send("direction", { direction })}
            {...(tool === "push" ? previews({ direction }) : {})}
          />
        ))}
      </fieldset>
      <Button icon="undo" class="undo" disabled={!live || !view.canUndo} onClick={() => send("undo")}>
        {_("Undo")}
      </Button>
      {hint && (
        <Button icon="bulb" class="hint" disabled={!live || !hint.more} onClick={() => send("hint")}>
          {_("Hint")}
          {hint.cost > 0 && <small> −{hint.cost}</small>}
        </Button>
      )}
      <Button class="end-turn" disabled={!live} onClick={() => send("end_turn")}>
        {_("End turn")}
      </Button>
    </section>
  );
}
