/** The front page's lists of games. They are one row that scrolls sideways until the player asks for more. */

import { useState } from "preact/hooks";
import { Button } from "../ui/Button.jsx";
import { _, dated } from "../wording/gettext.js";
import { href } from "./address.js";
import { sender } from "./session.js";

const { send } = sender("home");
const IN_ONE_ROW = 3;

/** @param {{view: App.HomeView}} props */
export function Screen({ view: { underWay, finished } }) {
  const [unfolded, setUnfolded] = useState(false);
  /** @type {(status: "under-way" | "over", label: string) => import("preact").VNode} */
  const more = (status, label) => (
    <Button class="small" onClick={() => send("more", { status }).then(() => setUnfolded(true))}>
      {label}
    </Button>
  );
  const allInSight = underWay.total <= (unfolded ? underWay.games.length : IN_ONE_ROW);
  if (!underWay.total && !finished.total) return null;
  return (
    <div class={unfolded ? "unfolded" : ""}>
      <div class="row">
        <h2>{_("Continue")}</h2>
        {!allInSight && more("under-way", _("All {number}", { number: underWay.total }))}
        {finished.total > finished.games.length && more("over", _("Finished games"))}
      </div>
      {underWay.total ? list(underWay) : <p class="games-list">{_("No game is under way.")}</p>}
      {finished.games.length > 0 && <h2>{_("Finished games")}</h2>}
      {finished.games.length > 0 && list(finished)}
    </div>
  );
}

/** @param {App.GameList} lines */
const list = ({ games }) => (
  <ul class="games-list">
    {games.map(({ title, summary, saved, query }) => (
      <li key={query}>
        <a href={href(query)}>
          <strong>{title}</strong> <span>{summary}</span> <small>{dated(saved)}</small>
        </a>
      </li>
    ))}
  </ul>
);
