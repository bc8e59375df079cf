import { _, ngettext, withElements } from "../wording/gettext.js";

const STANDINGS = { "": "", "to move": _("to move"), won: _("won") };

/** @param {number} wins */
const tally = (wins) =>
  withElements(ngettext("{number} win", "{number} wins", wins), { number: <b key={wins}>{wins}</b> }, small);
const small = (/** @type {string} */ words) => <small>{words}</small>;

/** @param {{players: import("./views.js").PlayerView[], caption: string}} props */
export function Players({ players, caption }) {
  return (
    <div class="toe-head">
      <p class="toe-caption">{caption}</p>
      <ul class="toe-players" aria-label={_("Players")}>
        {players.map(({ side, name, role, symbol, wants, wins, standing }) => (
          <li key={side} class={side} data-standing={standing}>
            <span class="toe-token" aria-hidden="true">
              {symbol}
            </span>
            <b>{name}</b>
            <span class="visually-hidden">
              {" "}
              {[name !== role && role, STANDINGS[standing]].filter(Boolean).join(", ")}{" "}
            </span>
            <small class="toe-wants">wants {wants} </small>
            {wins !== null && <span class="toe-wins">{tally(wins)}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Both faces turn, and the starter's comes to rest on top. @param {{side: import("./views.js").Side}} props */
export function Coin({ side }) {
  return (
    <span class={`toe-coin lands-${side}`} aria-hidden="true">
      <span class="toe-token one">1</span>
      <span class="toe-token zero">0</span>
    </span>
  );
}
