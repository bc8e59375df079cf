/** The explanations of a full board. The board itself shows the step or the position in question. */

import { send } from "../../shell/session.js";
import { Button } from "../../ui/Button.jsx";
import { Choice } from "../../ui/fields.jsx";
import { Num } from "../../ui/Matrix.jsx";
import { _ } from "../../wording/gettext.js";
import { StepButtons } from "../StepButtons.jsx";

const PARTS = [
  ["result", _("Result")],
  ["reduction", _("Row reduction")],
  ["review", _("Review")],
];

/** @param {{view: import("../views.js").PlayView}} props */
export function Ending({ view: { result, reduction, review, hints } }) {
  return (
    <div class="toe-ending">
      <Choice
        label={_("Explanation")}
        options={hints ? PARTS : PARTS.slice(0, -1)}
        value={reduction ? "reduction" : review ? "review" : "result"}
        onChange={(part) => send("explain", { part })}
      />
      {result && <Result result={result} onChoose={(index) => send("relation", { index })} />}
      {reduction && <Reduction reduction={reduction} />}
      {review && <Review review={review} />}
    </div>
  );
}

/** @param {{result: import("../views.js").ResultView, onChoose?: (index: number) => void}} props */
export function Result({ result: { determinant, rank, kind, relations, chosen }, onChoose }) {
  return (
    <>
      <p class="equation toe-figures">
        <span>
          det = <Num value={determinant} />
        </span>{" "}
        <span>{_("rank {rank}", { rank })}</span> <span>{kind}</span>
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
        relations.length > 0 && <p class="toe-relation math">{relations[chosen]}</p>
      )}
      <p class="toe-aside">
        {relations.length
          ? _("The highlighted lines are linearly dependent.")
          : _("No row or column is a combination of the others.")}
      </p>
    </>
  );
}

/** @param {{reduction: import("../views.js").ReductionView}} props */
function Reduction({ reduction: { step, steps, operation, words, product } }) {
  return (
    <>
      <StepButtons label={_("Step {step} of {steps}", { step, steps })} step={step} last={steps} />
      <div class="toe-working" aria-live="polite" aria-atomic="true">
        {operation && <Operation operation={operation} />}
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
}

/** Hidden from screen readers, which get the sentence beside it. @param {{operation: import("../views.js").Operation}} props */
function Operation({ operation: { kind, row, other, sign, factor } }) {
  return (
    <p class="toe-relation math" aria-hidden="true">
      {kind === "swap" ? (
        `R${row} ↔ R${other}`
      ) : (
        <>
          R{row} ← R{row} {sign} <Num value={factor} />R{other}
        </>
      )}
    </p>
  );
}

/** @param {{review: import("../views.js").ReviewView}} props */
function Review({ review: { words, shown, mistakes, canRetry } }) {
  return (
    <>
      <p class="toe-review" aria-live="polite">
        {words}
      </p>
      {canRetry && (
        <Button icon="restart" onClick={() => send("retry")}>
          {_("Try again from here")}
        </Button>
      )}
      {mistakes > 1 && (
        <StepButtons
          label={_("Mistake {number} of {mistakes}", { number: shown + 1, mistakes })}
          step={shown}
          last={mistakes - 1}
        />
      )}
    </>
  );
}
