/** The left-hand side: the four matrices, the previewed product and the named controls. */

import { send } from "../../shell/session.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Matrix } from "../../ui/Matrix.jsx";
import { Tile } from "../board/Tile.jsx";
import { Equation } from "../Equation.jsx";
import { MATRIX_NAMES } from "../view.js";

/** @typedef {{view: import("../view.js").View}} Props */

const PURPOSES = ["invert", "swap", "", ""];
const DIRECTIONS = /** @type {const} */ (["left", "up", "down", "right"]);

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
    <fieldset class="matrices" aria-label="The four matrices">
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
          <Matrix rows={rows} label={`Matrix ${MATRIX_NAMES[matrix]} ${PURPOSES[matrix]}`.trim()} />
        </Button>
      ))}
    </fieldset>
  );
}

/** @param {Props} props */
function Working({ view }) {
  if (view.equation) return <Equation product={view.equation} />;
  if (view.controls.tool === "push" && view.spare) {
    return (
      <p class="row">
        <Tile rows={view.spare} label="The spare square" /> slides in
      </p>
    );
  }
  if (view.offersTutorial) {
    return (
      <p class="row">
        <span>
          New here? <a href="?game=labyrinth&mode=tutorial">Take the tutorial</a>
        </span>
        <IconButton icon="close" label="No tutorial, thanks" onClick={() => send("decline_tutorial")} />
      </p>
    );
  }
  return (
    <ul class="legend" aria-label="Entries, modulo 3">
      {["empty", "black", "white"].map((colour, entry) => (
        <li key={colour}>
          <span class={`stone ${colour}`} aria-hidden="true" />
          {colour} <span class="math">{entry}</span>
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
    <section class="controls" aria-label="Controls" inert={Boolean(view.result)}>
      <Matrices view={view} />
      <div class="working">
        <Working view={view} />
      </div>
      {["Left", "Right"].map((word) => {
        const side = word.toLowerCase();
        const onShow = live && armed && tool === "multiply" && controls.side === side;
        return (
          <Button
            key={side}
            class={`multiply-${side} ${onShow ? "primary" : ""}`}
            disabled={!live}
            onClick={() => send("multiply", { side })}
            {...previews({ side })}
          >
            Multiply {word}
          </Button>
        );
      })}
      <Button class="push" pressed={tool === "push"} disabled={!live} onClick={() => send("push")}>
        Push
      </Button>
      <Button class="move" pressed={tool === "move"} disabled={!live} onClick={() => send("move")}>
        Move
      </Button>
      <fieldset class="pad" aria-label="Directions">
        {DIRECTIONS.map((direction) => (
          <Button
            key={direction}
            icon={direction}
            class={`${direction} ${armed && controls.direction === direction ? "primary" : ""}`}
            aria-label={`${tool === "push" ? "Slide" : "Step"} ${direction}`}
            disabled={!live}
            onClick={() => send("direction", { direction })}
            {...(tool === "push" ? previews({ direction }) : {})}
          />
        ))}
      </fieldset>
      <Button icon="undo" class="undo" disabled={!live || !view.canUndo} onClick={() => send("undo")}>
        Undo
      </Button>
      {hint && (
        <Button icon="bulb" class="hint" disabled={!live || !hint.more} onClick={() => send("hint")}>
          Hint{hint.cost > 0 && <small> −{hint.cost}</small>}
        </Button>
      )}
      <Button class="end-turn" disabled={!live} onClick={() => send("end_turn")}>
        End turn
      </Button>
    </section>
  );
}
