import { useState } from "preact/hooks";
import { send } from "../../shell/session.js";
import { Button } from "../../ui/Button.jsx";
import { Choice } from "../../ui/fields.jsx";
import { useKeys } from "../../ui/keys.js";
import { Matrix } from "../../ui/Matrix.jsx";
import { Status } from "../../ui/Status.jsx";
import { _ } from "../../wording/gettext.js";
import { Tile } from "../board/Tile.jsx";
import { MatrixInput } from "../MatrixInput.jsx";

/**
 * @typedef {number[][]} Rows
 * @typedef {{names: string[], factors: Rows[], product: Rows}} Equation
 * @typedef {{corner: number, given: number, factors: Rows[], lit: number[][], heading: string, sum: string}} Step
 *
 * @typedef {object} TrainerView
 * @property {string} task
 * @property {string} id
 * @property {number} number
 * @property {string} tally
 * @property {string} status
 * @property {Equation[] | null} solved The answer, then the same factors in the other order.
 * @property {number[]} differing
 * @property {Step[]} working
 * @property {Rows[]} factors
 * @property {string[]} names
 * @property {Record<string, Rows>} matrices
 * @property {Rows} square
 * @property {Rows} target
 */

export const keys = [
  ["0 1 2", _("Fill in an entry and go to the next")],
  ["A B C D", _("Choose a matrix")],
  ["L R", _("Put it on the left or the right")],
  ["Enter", _("Check, then go on")],
];

const TASKS = [
  ["product", "Fill in the product"],
  ["factor", "Find the matrix"],
];
const SIDES = [
  ["left", _("From the left")],
  ["right", _("From the right")],
];

/** @param {{view: TrainerView}} props */
export function Screen({ view }) {
  const Exercise = view.solved ? Solved : view.task === "product" ? Product : Factor;
  return (
    <div class="page narrow stack trainer">
      <Choice
        label={_("Exercise")}
        options={TASKS}
        value={view.task}
        onChange={(task) => send("task", { task })}
      />
      <section class="card stack" aria-label={_("Exercise {number}", { number: view.number })}>
        <Status class="trainer-status">{view.status}</Status>
        <Exercise key={view.id} view={view} />
      </section>
      {view.working.length > 0 && (
        <ul class="workings" aria-label={_("Working")}>
          {view.working.map((step) => (
            <Working key={step.corner} step={step} />
          ))}
        </ul>
      )}
      <div class="row muted">
        <p class="grows">{view.tally || _("Modulo 3, keep only the remainder: 3 is 0, 4 is 1, 5 is 2.")}</p>
        {view.number > 1 && (
          <Button class="quiet small" icon="restart" onClick={() => send("restart")}>
            {_("Start again")}
          </Button>
        )}
      </div>
    </div>
  );
}

/** @param {{view: TrainerView}} props */
function Product({ view }) {
  const [entries, setEntries] = useState(/** @type {(number | null)[]} */ ([null, null, null, null]));
  /** @type {(corner: number, typed: number | null) => void} */
  const enter = (corner, typed) =>
    setEntries((old) => old.map((entry, at) => (at === corner ? (typed ?? ((entry ?? 2) + 1) % 3) : entry)));
  const check = () => send("product", { entries });
  const wrong = view.working.filter((step) => step.given === entries[step.corner]).map((step) => step.corner);
  const name = view.names.join("·");
  return (
    <>
      <div class="equation posed">
        <Term name={view.names[0]} rows={view.factors[0]} />
        <span>·</span>
        <Term name={view.names[1]} rows={view.factors[1]} />
        <span>=</span>
        <span class="term">
          <i>{name}</i>
          <MatrixInput
            label={name}
            entries={entries}
            wrong={wrong}
            onEntry={enter}
            onEnter={check}
            autofocus
          />
          <small>{_("Tap or type")}</small>
        </span>
      </div>
      <Actions check={check} />
    </>
  );
}

/** @param {{view: TrainerView}} props */
function Factor({ view }) {
  const [matrix, setMatrix] = useState("");
  const [side, setSide] = useState("left");
  const check = () => send("factor", { matrix, side });
  const letters = Object.keys(view.matrices).map((name) => [name.toLowerCase(), () => setMatrix(name)]);
  useKeys({ ...Object.fromEntries(letters), l: () => setSide("left"), r: () => setSide("right") });
  const chosen = <Term name={matrix || "?"} rows={view.matrices[matrix]} />;
  const square = <Term name="S" rows={view.square} />;
  return (
    <>
      <div class="equation posed">
        {side === "left" ? chosen : square}
        <span>·</span>
        {side === "left" ? square : chosen}
        <span class="in-doubt" role="img" aria-label={_("should equal")}>
          =
        </span>
        <Term name={_("Target")} rows={view.target} />
      </div>
      <div class="factor-choice">
        {Object.entries(view.matrices).map(([name, rows]) => (
          <Button key={name} pressed={name === matrix} onClick={() => setMatrix(name)}>
            <i aria-hidden="true">{name}</i>
            <Matrix rows={rows} label={name} />
          </Button>
        ))}
      </div>
      <Choice label={_("Side")} options={SIDES} value={side} onChange={setSide} />
      <Actions check={check} autofocus />
    </>
  );
}

/** @param {{check: () => void, autofocus?: boolean}} props */
function Actions({ check, autofocus }) {
  return (
    <div class="row trainer-actions">
      <Button class="primary" icon="check" onClick={check} data-autofocus={autofocus}>
        {_("Check")}
      </Button>
      <Button class="quiet" onClick={() => send("next")}>
        {_("Skip")}
      </Button>
    </div>
  );
}

/** @param {{view: TrainerView}} props */
function Solved({ view }) {
  return (
    <>
      {view.solved?.map(({ names, factors, product }, order) => (
        <div key={order} class={`equation ${order ? "other-order" : "posed"}`}>
          <Term name={names[0]} rows={factors[0]} />
          <span>·</span>
          <Term name={names[1]} rows={factors[1]} />
          <span>=</span>
          <Term name={names.join("·")} rows={product} lit={view.differing} />
        </div>
      ))}
      <div class="row trainer-actions">
        <Button class="primary" icon="forward" onClick={() => send("next")} data-autofocus>
          {_("Next")}
        </Button>
      </div>
    </>
  );
}

/** A named matrix, over its look on the board. @param {{name: string, rows?: Rows, lit?: number[]}} props */
function Term({ name, rows, lit }) {
  const blank = ["", ""];
  return (
    <span class="term">
      <i aria-hidden="true">{name}</i>
      <Matrix rows={rows ?? [blank, blank]} label={rows ? name : _("Unknown")} lit={lit} />
      <span aria-hidden="true">{rows && <Tile rows={rows} label={name} />}</span>
    </span>
  );
}

/** @param {{step: Step}} props */
function Working({ step }) {
  return (
    <li class="card">
      <span class="equation" aria-hidden="true">
        <Matrix rows={step.factors[0]} lit={step.lit[0]} />
        <Matrix rows={step.factors[1]} lit={step.lit[1]} />
      </span>
      <p>
        <span class="muted">{step.heading}</span> <span class="math">{step.sum}</span>
      </p>
    </li>
  );
}
