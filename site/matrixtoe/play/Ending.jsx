/** The explanations of a full board. The board itself shows the step or the position in question. */

import { sender } from "../../shell/index.js";
import { _, Button, Choice, guarded, Num, Stepper, useArmed } from "../../ui/index.js";
import { Span } from "../span/Span.jsx";

const partLabels = () =>
  Object.entries({
    result: _("Result"),
    picture: _("Picture"),
    reduction: _("Row reduction"),
    review: _("Review"),
  });

const { send, sends } = sender("matrixtoe");
const step = (/** @type {App.StepTo} */ to) => send("step", { to });
const explain = (/** @type {string} */ part) =>
  send("explain", { part: /** @type {App.EndingPart} */ (part) });

/** @param {{ending: App.EndingView, view: App.ToeView}} props */
export function Ending({ ending, view: { hints, span } }) {
  const parts = partLabels().filter(([part]) => (hints || part !== "review") && (span || part !== "picture"));
  return (
    <div class="toe-ending">
      <Choice label={_("Explanation")} options={parts} value={ending.part} onChange={explain} />
      {ending.part === "result" && <Result {...ending} onChoose={(index) => send("relation", { index })} />}
      {ending.part === "result" && span && <Span span={span} aside />}
      {ending.part === "picture" && (
        <p class="toe-aside" data-spoken>
          {span?.label}
        </p>
      )}
      {ending.part === "reduction" && <Reduction {...ending} />}
      {ending.part === "review" && <Review {...ending} />}
    </div>
  );
}

/** @param {App.ResultView & {onChoose?: (index: number) => void}} props */
export const Result = ({ determinant, rank, singular, relations, chosen, onChoose }) => (
  <>
    <p class="equation toe-figures">
      <span>
        det = <Num value={determinant} />
      </span>{" "}
      <span>{_("rank {rank}", { rank })}</span> <span>{singular ? _("singular") : _("nonsingular")}</span>
    </p>
    {relations.length > 1 && onChoose ? (
      <div class="toe-relations">
        {relations.map((relation, index) => (
          <Button key={relation} class="math" pressed={index === chosen} onClick={() => onChoose(index)}>
            {relation}
          </Button>
        ))}
      </div>
    ) : (
      singular && (
        <p class="toe-relation math" data-spoken>
          {relations[chosen]}
        </p>
      )
    )}
    <p class="toe-aside">
      {singular
        ? _("The highlighted rows or columns are linearly dependent.")
        : _("No row or column is a combination of the others.")}
    </p>
  </>
);

/** @param {App.ReductionView} props */
const Reduction = ({ stepper, operation, words, product }) => (
  <>
    <Stepper stepper={stepper} onStep={step} />
    <div class="toe-working" data-spoken>
      {operation && <Operation {...operation} />}
      {product && (
        <p class="equation">
          det = {product.negated && "−"}
          {product.diagonal.map((entry, index) => (
            <span key={index}>
              {index > 0 && "· "}
              {entry.startsWith("−") && "("}
              <Num value={entry} />
              {entry.startsWith("−") && ")"}
            </span>
          ))}{" "}
          = <Num value={product.determinant} />
        </p>
      )}
      <p class="toe-aside">{words}</p>
    </div>
  </>
);

/** Hidden from screen readers, which get the sentence beside it. @param {App.RowOperation} props */
const Operation = ({ kind, row, other, sign, factor }) => (
  <p class="toe-relation math" aria-hidden="true">
    {kind === "swap" ? `R${row} ↔ ` : `R${row} ← R${row} ${sign} `}
    {kind === "add" && <Num value={factor} />}R{other}
  </p>
);

/** @param {App.ReviewView} props */
function Review({ stepper, words, canRetry }) {
  const armed = useArmed(canRetry);
  return (
    <>
      <p class="toe-review" data-spoken>
        {words}
      </p>
      {canRetry && (
        <Button icon="restart" {...guarded(armed)} onClick={sends("retry")}>
          {_("Try again from here")}
        </Button>
      )}
      {stepper.last > 0 && <Stepper stepper={stepper} onStep={step} />}
    </>
  );
}
