/** Tallies and finished games, for a question and for the report alike. */

import { Button } from "../../ui/Button.jsx";
import { Matrix } from "../../ui/Matrix.jsx";
import { _, withElements } from "../../wording/gettext.js";

/**
 * @typedef {{start: string, size: string, starter: string, wins: {one: number, zero: number}}} Tally
 * @typedef {object} GameView
 * @property {string} name
 * @property {string[][]} rows
 * @property {string[][]} order
 * @property {string} start
 * @property {string} players
 * @property {string} result
 * @property {string} reason
 * @property {string} link
 * @property {boolean} [pinned]
 */

/** @param {{tallies: Tally[], onPlay?: (index: number) => void}} props */
export function Tallies({ tallies, onPlay }) {
  return (
    <table class="question-tallies">
      <thead>
        <tr>
          <th scope="col">{_("Game")}</th>
          {[_("1-placer"), _("0-placer")].map((name) => (
            <th key={name} scope="col">
              {withElements(_("{placer} won"), { placer: <span>{name}</span> })}
            </th>
          ))}
          {onPlay && <td />}
        </tr>
      </thead>
      <tbody>
        {tallies.map(({ start, size, starter, wins }, index) => (
          <tr key={start}>
            <th scope="row">
              <b>{size}</b> <span>{starter}</span>
            </th>
            <td class="num-cell">{wins.one}</td>
            <td class="num-cell">{wins.zero}</td>
            {onPlay && (
              <td>
                <Button
                  class="primary small"
                  aria-label={_("Play {name}", { name: start })}
                  onClick={() => onPlay(index)}
                >
                  {_("Play")}
                </Button>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** @param {{game: GameView, children?: import("preact").ComponentChildren}} props */
export function GameCard({ game, children }) {
  return (
    <li class={game.pinned ? "evidence pinned" : "evidence"}>
      <div class="evidence-boards">
        <Matrix rows={game.rows} />
        <span class="evidence-order">
          <Matrix rows={game.order} label={_("Order of the moves")} />
          <span aria-hidden="true">{_("order")}</span>
        </span>
      </div>
      <p>
        <b>{game.result}.</b>
        <br />
        {game.reason}.
      </p>
      <p class="muted">
        {game.start}.<br />
        {game.players}.
      </p>
      {children}
    </li>
  );
}
