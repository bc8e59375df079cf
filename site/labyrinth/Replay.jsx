/** A finished game, a move at a time: the par solution, or a result that was handed in. */

import { useState } from "preact/hooks";
import { send } from "../shell/session.js";
import { Button } from "../ui/Button.jsx";
import { useKeys } from "../ui/keys.js";
import { Status } from "../ui/Status.jsx";
import { _ } from "../wording/gettext.js";
import { Board } from "./board/Board.jsx";
import { Equation } from "./Equation.jsx";
import { Figure } from "./figures.jsx";

export const keys = [["← →", _("Step back or forward, unless the board has the focus")]];

/** @param {{view: import("./view.js").Steps, children?: import("preact").ComponentChildren}} props */
export function Screen({ view, children }) {
  const [cursor, setCursor] = useState([1, 1]);
  const { index, last } = view;
  /** @param {number} by */
  const step = (by) => () => send("step", { by });
  useKeys({ ArrowLeft: step(-1), ArrowRight: step(1) });
  return (
    <div class="fills labyrinth-steps">
      <section class="stack" aria-label={_("Steps")}>
        <h2>{view.heading}</h2>
        <div class="step-buttons">
          <Button icon="start" aria-label={_("First step")} disabled={!index} onClick={step(-last)} />
          <Button icon="back" aria-label={_("Previous step")} disabled={!index} onClick={step(-1)} />
          <Button
            icon="forward"
            class="primary"
            aria-label={_("Next step")}
            data-autofocus
            disabled={index === last}
            onClick={step(1)}
          />
          <Button icon="end" aria-label={_("Last step")} disabled={index === last} onClick={step(last)} />
        </div>
        <dl class="figures">
          <Figure name={_("Step")}>
            {index} / {last}
          </Figure>
          <Figure name={_("Turn")}>{view.turn}</Figure>
          <Figure name={_("Multiplications")}>{view.multiplications}</Figure>
        </dl>
        <Status>{view.caption}</Status>
        <div class="working">{view.equation && <Equation product={view.equation} />}</div>
        {children}
      </section>
      <Board {...view.scene} cursor={cursor} onCursor={setCursor} />
    </div>
  );
}
