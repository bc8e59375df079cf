import { useState } from "preact/hooks";
import { sender } from "../../shell/index.js";
import { _, Button, Choice, Matrix, Status, useArmed, useKeys, useWindowEvent } from "../../ui/index.js";
import { Tile } from "../board/Tile.jsx";
import { MatrixInput } from "../MatrixInput.jsx";

const { send, sends } = sender("trainer");
const START_AGAIN = { label: _("Start again"), onClick: sends("restart") };

export const keys = [
  ["0 1 2", _("Fill in an entry and go to the next")],
  ["A B C D", _("Choose a matrix")],
  ["L R", _("Put it on the left or the right")],
  ["Enter", _("Check, then go on")],
];

const SIDES = [
  ["left", _("From the left")],
  ["right", _("From the right")],
];

/** Enter is the main button's, unless the focus is on something that leads away from the exercise. */
const KEEPS_ENTER = "a, dialog, .button:not(.factor-choice *, .trainer .primary)";

/** @param {{view: App.TrainerView}} props */
export function Screen({ view }) {
  const { id, product, factor, solved } = view;
  // Check, Skip and Next take each other's places.
  const armed = useArmed(`${id} ${Boolean(solved)}`);
  return (
    <div class={`page narrow stack trainer ${armed ? "" : "settling"}`}>
      <Choice {...view.task} onChange={(task) => send("task", { task })} />
      <section class="card stack" aria-label={_("Exercise {number}", { number: view.number })}>
        <Status class="trainer-status">{view.status}</Status>
        {product && <Product key={id} posed={product} working={view.working} />}
        {factor && <Factor key={id} posed={factor} />}
        {solved && <Solved orders={solved} differing={view.differing} />}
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
        {view.number > 1 && <Button class="quiet small" icon="restart" {...START_AGAIN} />}
      </div>
    </div>
  );
}

/** @param {{posed: App.NamedProduct, working: App.WorkingStep[]}} props */
function Product({ posed, working }) {
  const [entries, setEntries] = useState(/** @type {(number | null)[]} */ ([null, null, null, null]));
  /** @type {(corner: number, typed: number | null) => void} */
  const enter = (corner, typed) =>
    setEntries((old) => old.map((entry, at) => (at === corner ? (typed ?? ((entry ?? 2) + 1) % 3) : entry)));
  const wrong = working.filter((step) => step.given === entries[step.corner]).map((step) => step.corner);
  const name = posed.names.join("·");
  return (
    <>
      <Multiplication of={posed} class="posed">
        <span class="term">
          <i>{name}</i>
          <MatrixInput label={name} entries={entries} wrong={wrong} onEntry={enter} autofocus />
          <small>{_("Tap or type")}</small>
        </span>
      </Multiplication>
      <Actions onward={sends("product", { entries })} />
    </>
  );
}

/** @param {{posed: App.FactorTask}} props */
function Factor({ posed }) {
  const [matrix, setMatrix] = useState("");
  const [side, setSide] = useState("left");
  const letters = Object.keys(posed.matrices).map((name) => [name.toLowerCase(), () => setMatrix(name)]);
  useKeys({ ...Object.fromEntries(letters), l: () => setSide("left"), r: () => setSide("right") });
  const chosen = <Term name={matrix || "?"} rows={posed.matrices[matrix]} />;
  const square = <Term name="S" rows={posed.square} />;
  return (
    <>
      <div class="equation posed">
        {side === "left" ? chosen : square}
        <span>·</span>
        {side === "left" ? square : chosen}
        <span class="in-doubt" role="img" aria-label={_("should equal")}>
          =
        </span>
        <Term name={_("Target")} rows={posed.target} />
      </div>
      <div class="factor-choice">
        {Object.entries(posed.matrices).map(([name, rows]) => (
          <Button key={name} pressed={name === matrix} onClick={() => setMatrix(name)}>
            <i aria-hidden="true">{name}</i>
            <Matrix rows={rows} label={name} />
          </Button>
        ))}
      </div>
      <Choice label={_("Side")} options={SIDES} value={side} onChange={setSide} />
      <Actions onward={sends("factor", { matrix, side: side === "left" ? "left" : "right" })} />
    </>
  );
}

/** @param {{orders: App.NamedProduct[], differing: number[]}} props */
const Solved = ({ orders, differing }) => (
  <>
    {orders.map((each, order) => (
      <Multiplication key={order} of={each} class={order ? "other-order" : "posed"}>
        <Term name={each.names.join("·")} rows={each.product} lit={differing} />
      </Multiplication>
    ))}
    <Actions onward={sends("next")} solved />
  </>
);

/** @param {{onward: () => void, solved?: boolean}} props */
function Actions({ onward, solved }) {
  useWindowEvent("keydown", (event) => {
    if (event.key !== "Enter" || /** @type {Element} */ (event.target).closest(KEEPS_ENTER)) return;
    event.preventDefault();
    if (!event.repeat) onward();
  });
  return (
    <div class="row trainer-actions">
      <Button class="primary" icon={solved ? "forward" : "check"} onClick={onward} data-autofocus>
        {solved ? _("Next") : _("Check")}
      </Button>
      {!solved && <Button class="quiet" onClick={sends("next")} label={_("Skip")} />}
    </div>
  );
}

/** The children stand for the product. @param {import("preact").RenderableProps<{of: App.NamedProduct, class: string}>} props */
const Multiplication = ({ of: { names, factors }, class: look, children }) => (
  <div class={`equation ${look}`}>
    <Term name={names[0]} rows={factors[0]} />
    <span>·</span>
    <Term name={names[1]} rows={factors[1]} />
    <span>=</span>
    {children}
  </div>
);

/** A named matrix, over its look on the board. @param {{name: string, rows?: App.Rows | null, lit?: number[]}} props */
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

/** @param {{step: App.WorkingStep}} props */
const Working = ({ step }) => (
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
