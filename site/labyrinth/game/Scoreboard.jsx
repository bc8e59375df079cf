/** The timer and the score above the board, and how the turn stands. */

import { send } from "../../shell/session.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Countdown } from "../../ui/Countdown.jsx";
import { Tile } from "../board/Tile.jsx";
import { grouped } from "../view.js";

/** @typedef {import("../view.js").View} View */

/** @param {{name: string, children: import("preact").ComponentChildren}} props */
export function Figure({ name, children }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** @param {{seat: number}} props */
export function SeatMark({ seat }) {
  return (
    <span class={`seat-mark seat-${seat}`} role="img" aria-label={`Pawn ${seat + 1}`}>
      {seat + 1}
    </span>
  );
}

/** @param {{view: View}} props */
export function Seats({ view }) {
  return (
    <ol class="seats" aria-label="Players">
      {view.seats?.map(({ name, points }, seat) => (
        <li key={seat} aria-current={(seat === view.player && !view.result) || undefined}>
          <SeatMark seat={seat} />
          <bdi>{name}</bdi>
          <b>
            {points}
            <span class="visually-hidden"> points</span>
          </b>
        </li>
      ))}
    </ol>
  );
}

/** @param {{view: View, notebook: boolean, onNotebook: () => void, onOpen: (dialog: string) => void}} props */
export function Scoreboard({ view, notebook, onNotebook, onOpen }) {
  const { score, levelEnds, periodEnds } = view;
  return (
    <div class="scoreboard">
      <h2>
        {view.label}
        {view.expert && <small> expert</small>}
      </h2>
      <dl class="figures">
        {levelEnds !== null && (
          <Figure name="Time">
            <Countdown until={levelEnds} />
          </Figure>
        )}
        {periodEnds !== null && (
          <Figure name={view.seats ? "Time" : "Period"}>
            <Countdown until={periodEnds} label="Time left in the game" />
          </Figure>
        )}
        {score != null && <Figure name="Score">{grouped(score)}</Figure>}
        {view.par != null && (
          <Figure name="Used / par">
            {view.multiplications} / {view.par}
          </Figure>
        )}
      </dl>
      <div class="buttons">
        {view.seats && (
          <Button class="small" onClick={() => onOpen("players")}>
            Players
          </Button>
        )}
        {view.mode === "tutorial" && !view.embedded && (
          <a class="button small" href="?game=labyrinth" aria-label="Skip the tutorial">
            Skip
          </a>
        )}
        {view.allowance !== null && (
          <IconButton
            icon="pause"
            label="Pause"
            disabled={view.paused || Boolean(view.result)}
            onClick={() => send("hidden")}
          />
        )}
        <IconButton
          icon="list"
          class="opens-notebook"
          label="Typed moves, readings and log"
          aria-expanded={notebook}
          disabled={Boolean(view.result)}
          onClick={onNotebook}
        />
        <IconButton icon="more" label="Game menu" onClick={() => onOpen("menu")} />
      </div>
    </div>
  );
}

/** @param {{view: View}} props */
export function Turn({ view }) {
  const { multiplicationsLeft: left, collected, items } = view;
  return (
    <dl class="figures turn">
      <Figure name={`Turn ${view.turn}`}>{view.phase === "move" ? "Move" : "Multiply"}</Figure>
      <Figure name="Multiplications left">
        {left}
        <span class="pips" aria-hidden="true">
          {[...Array(view.multiplicationsATurn).keys()].map((pip) => (
            <i key={pip} class={pip < left ? "full" : ""} />
          ))}
        </span>
      </Figure>
      <Figure name="Pushes left">
        {view.pushesLeft}
        {view.spare && <Tile rows={view.spare} label="The spare square" />}
      </Figure>
      <Figure name="Next item">
        {collected < items ? (
          <>
            <span key={collected} class="next-item">
              {collected + 1}
            </span>{" "}
            <small>of {items}</small>
          </>
        ) : (
          "none"
        )}
      </Figure>
    </dl>
  );
}
