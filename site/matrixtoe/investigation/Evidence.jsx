/** Tallies and finished games, for a question and for the report alike. */

import { _, Button, Matrix, Table, withElements } from "../../ui/index.js";

/** @param {string} placer */
const wonBy = (placer) => withElements(_("{placer} won"), { placer: <span>{placer}</span> });

/** @param {string} name @param {() => void} play */
const playButton = (name, play) => (
  <Button class="primary small" aria-label={_("Play {name}", { name })} onClick={play} label={_("Play")} />
);

/** @param {{tallies: App.StartTally[], onPlay?: (index: number) => void}} props */
export function Tallies({ tallies, onPlay }) {
  const headings = [_("Game"), wonBy(_("1-placer")), wonBy(_("0-placer"))];
  if (onPlay) headings.push([<span class="visually-hidden">{_("Play")}</span>]);
  return (
    <Table class="question-tallies" headings={headings}>
      {tallies.map(({ start, size, starter, wins }, index) => (
        <tr key={start}>
          <th scope="row">
            <b>{size}</b> <span>{starter}</span>
          </th>
          <td class="num-cell">{wins.one}</td>
          <td class="num-cell">{wins.zero}</td>
          {onPlay && <td>{playButton(start, () => onPlay(index))}</td>}
        </tr>
      ))}
    </Table>
  );
}

/** @param {{games: App.EvidenceCard[], buttons?: (game: App.EvidenceCard, number: number) => import("preact").VNode}} props */
export function GameCards({ games, buttons }) {
  if (!games.length) return null;
  return (
    <ul class="evidence-list">
      {games.map((game, index) => (
        <li key={game.name} class={game.pinned ? "evidence pinned" : "evidence"}>
          <div class="evidence-boards">
            <Matrix rows={game.rows} />
            <span class="evidence-order">
              <Matrix rows={game.order} label={_("Order of the moves")} />
              <span aria-hidden="true">{_("order")}</span>
            </span>
          </div>
          <p>
            <b>{game.result}</b> <br /> {game.reason}
          </p>
          <p class="muted">
            {game.start} <br /> {game.players}
          </p>
          {game.uncounted && <p class="evidence-uncounted">{game.uncounted}</p>}
          {buttons?.(game, index + 1)}
        </li>
      ))}
    </ul>
  );
}
