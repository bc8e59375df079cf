/** The front page's lists of games. */

import { Button } from "../ui/Button.jsx";
import { _, dated } from "../wording/gettext.js";
import { href } from "./address.js";
import { sender } from "./session.js";

const { sends } = sender("home");

/** @param {{view: App.HomeView}} props */
export function Screen({ view: { underWay, finished } }) {
  const unlisted = (/** @type {App.GameList} */ list) => list.total - list.games.length;
  if (!underWay.total && !finished.total) return null;
  return (
    <>
      <div class="row">
        <h2>{_("Continue")}</h2>
        {unlisted(underWay) > 0 && (
          <Button class="small" onClick={sends("more", { status: "under-way" })}>
            {_("More ({number})", { number: unlisted(underWay) })}
          </Button>
        )}
        {unlisted(finished) > 0 && (
          <Button class="small" onClick={sends("more", { status: "over" })}>
            {_("Finished ({number})", { number: unlisted(finished) })}
          </Button>
        )}
      </div>
      {underWay.total ? (
        <Games games={underWay.games} />
      ) : (
        <p class="games-list">{_("No game is under way.")}</p>
      )}
      {finished.games.length > 0 && <h2>{_("Finished games")}</h2>}
      {finished.games.length > 0 && <Games games={finished.games} />}
    </>
  );
}

/** @param {{games: App.GameLine[]}} props */
const Games = ({ games }) => (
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
