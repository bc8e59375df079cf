/** A handed-in game, move by move. */

import { Status } from "../ui/Status.jsx";
import { Board } from "./board/Board.jsx";
import { Panel } from "./Panel.jsx";
import { Players } from "./Players.jsx";
import { Result } from "./play/Ending.jsx";
import { STEP_KEYS, StepButtons } from "./StepButtons.jsx";

export const keys = STEP_KEYS;

/**
 * @typedef {Pick<import("./views.js").PlayView, "board" | "players" | "caption" | "headline" | "detail" | "result">} Shown
 * @param {{view: Shown & {step: number, steps: number}}} props
 */
export function Screen({ view }) {
  const { step, steps, result } = view;
  return (
    <div class="fills toe">
      <Players players={view.players} caption={view.caption} />
      <Board board={view.board} />
      <Panel>
        <Status class="toe-status">
          <div>
            <p class="toe-headline">{view.headline}</p>
            <p class="visually-hidden">{view.detail}</p>
          </div>
        </Status>
        {result && <Result result={result} />}
      </Panel>
      <div class="toe-tools">
        <StepButtons label={`Move ${step} of ${steps}`} atStart={!step} atEnd={step === steps} />
      </div>
    </div>
  );
}
