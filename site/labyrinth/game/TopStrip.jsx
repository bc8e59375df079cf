/** The strip above the board: the clocks, the score, the game's buttons and the players. */

import { send } from "../../shell/session.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Countdown } from "../../ui/Countdown.jsx";
import { _, grouped, ngettext, withElements } from "../../wording/gettext.js";
import { Figure, SeatMark } from "../figures.jsx";

/** @typedef {import("../view.js").View} View */

const unseen = (/** @type {string} */ words) => <span class="visually-hidden">{words}</span>;

/** @param {{view: View}} props */
function Seats({ view }) {
  return (
    <ol class="seats" aria-label={_("Players")}>
      {view.seats?.map(({ name, points }, seat) => (
        <li key={seat} aria-current={(seat === view.player && !view.result) || undefined}>
          <SeatMark seat={seat} />
          <bdi>{name}</bdi>
          <b>
            {withElements(ngettext("{number} point", "{number} points", points), { number: points }, unseen)}
          </b>
        </li>
      ))}
    </ol>
  );
}

/** @param {{view: View, notebook: boolean, onNotebook: () => void, onOpen: (dialog: string) => void}} props */
export function TopStrip({ view, notebook, onNotebook, onOpen }) {
  const { score, levelEnds, periodEnds } = view;
  return (
    <div class="top">
      <div class="scoreboard">
        <h2>
          {view.label}
          {view.expert && <small> {_("expert")}</small>}
        </h2>
        <dl class="figures">
          {levelEnds !== null && (
            <Figure name={_("Time")}>
              <Countdown until={levelEnds} />
            </Figure>
          )}
          {periodEnds !== null && (
            <Figure name={view.seats ? _("Time") : _("Period")}>
              <Countdown until={periodEnds} label={_("Time left in the game")} />
            </Figure>
          )}
          {score != null && <Figure name={_("Score")}>{grouped(score)}</Figure>}
          {view.par != null && (
            <Figure name={_("Used / par")}>
              {view.multiplications} / {view.par}
            </Figure>
          )}
        </dl>
        <div class="buttons">
          {view.seats && (
            <Button class="small" onClick={() => onOpen("players")}>
              {_("Players")}
            </Button>
          )}
          {view.mode === "tutorial" && !view.embedded && (
            <a class="button small" href="?game=labyrinth" aria-label={_("Skip the tutorial")}>
              {_("Skip")}
            </a>
          )}
          {view.allowance !== null && (
            <IconButton
              icon="pause"
              label={_("Pause")}
              disabled={view.paused || Boolean(view.result)}
              onClick={() => send("hidden")}
            />
          )}
          <IconButton
            icon="list"
            class="opens-notebook"
            label={_("Typed moves, readings and log")}
            aria-expanded={notebook}
            disabled={Boolean(view.result)}
            onClick={onNotebook}
          />
          <IconButton icon="more" label={_("Game menu")} onClick={() => onOpen("menu")} />
        </div>
      </div>
      {view.seats && <Seats view={view} />}
    </div>
  );
}
