/** A handed-in game, move by move. */

import { Status } from "../ui/Status.jsx";
import { _ } from "../wording/gettext.js";
import { Board } from "./board/Board.jsx";
import { Headline, Panel } from "./Panel.jsx";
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
          <Headline view={view} brief />
        </Status>
        {result && <Result result={result} />}
      </Panel>
      <div class="toe-tools">
        <StepButtons label={_("Move {step} of {steps}", { step, steps })} step={step} last={steps} />
      </div>
    </div>
  );
}
