/** The end of a level or a game. It lies over the board, but is no dialog: it may be there on load. */

import { useLayoutEffect } from "preact/hooks";
import { addressOf, focusOn, href } from "../../shell/index.js";
import { _, Button, CopyButton, DraftField, grouped, LinkButton, ngettext } from "../../ui/index.js";
import { Figure, SeatMark } from "../figures.jsx";
import { send, sends } from "./events.js";

const rename = (/** @type {string} */ name) => send("name", { name });
/** @param {{own: App.ScoreRow, expert: boolean}} props */
function NameField({ own: { name, rank }, expert }) {
  const label = expert
    ? _("No. {rank} in the expert list. Your name", { rank })
    : _("No. {rank} in the high score list. Your name", { rank });
  return <DraftField label={label} maxLength={60} initial={name} onInput={rename} />;
}

/** @param {{standings: App.PartyStanding[]}} props */
function Standings({ standings }) {
  const rows = standings.map(({ rank, seat, name, items, points }) => (
    <tr key={seat}>
      <td>{rank}.</td>
      <th scope="row">
        <SeatMark seat={seat} /> <bdi>{name}</bdi>
      </th>
      <td class="number muted">{ngettext("{count} item", "{count} items", items)}</td>
      <td class="number">{ngettext("{count} point", "{count} points", points)}</td>
    </tr>
  ));
  return (
    <table aria-label={_("Final standings")}>
      <tbody>{rows}</tbody>
    </table>
  );
}

/** @param {{view: App.LabyrinthView, card: App.CardView, onOpen: import("./Game.jsx").Opener}} props */
export function ResultCard({ view, card, onOpen }) {
  // The heading takes the focus, so that a key still held from play cannot press a button.
  useLayoutEffect(() => {
    if (document.hasFocus()) focusOn(".result-card h2", { preventScroll: true });
  }, []);
  const { link, share } = card;
  const shared = share && `${share.text}\n${addressOf(share.query)}`;
  const points = card.points.map(([name, value]) => (
    <Figure key={name} name={name}>
      {grouped(value)}
    </Figure>
  ));
  return (
    <section class={`card result-card ${card.mood}`} aria-label={_("Result")}>
      <h2 tabIndex={-1} data-autofocus>
        {card.heading}
      </h2>
      <p>{card.text}</p>
      {points.length > 0 && <dl class="points">{points}</dl>}
      {card.standings.length > 0 && <Standings standings={card.standings} />}
      {view.standing && <NameField own={view.standing.own} expert={view.expert} />}
      {shared && (
        <textarea class="code" aria-label={_("Your result, to share")} readOnly rows={5} value={shared} />
      )}
      <div class="row">
        {link && <LinkButton class="primary" href={href(link[1])} label={link[0]} />}
        {shared && <CopyButton class={link ? "" : "primary"} text={shared} label={_("Copy result")} />}
        {card.onward && (
          <Button class={link || shared ? "" : "primary"} onClick={sends(view.over ? "new_game" : "next")}>
            {card.onward}
          </Button>
        )}
        {view.standing && <Button onClick={() => onOpen("scores")} label={_("High scores")} />}
        {view.hasSolution && <Button onClick={sends("solution", { open: true })} label={_("Par solution")} />}
        {view.keep && <Button onClick={() => onOpen("keep")} label={_("Keep this level")} />}
        {view.log.length > 0 && <Button onClick={sends("log", { whole: true })} label={_("Log")} />}
      </div>
    </section>
  );
}
