/** The end of a level or a game. It lies over the board, but is no dialog: it may be there on load. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { addressOf } from "../../shell/address.js";
import { send } from "../../shell/session.js";
import { Button, CopyButton } from "../../ui/Button.jsx";
import { DraftField } from "../../ui/fields.jsx";
import { _, grouped, ngettext } from "../../wording/gettext.js";
import { SeatMark } from "../figures.jsx";

/** @typedef {import("../view.js").Result} Result */

/** @param {{standing: import("../view.js").Standing}} props */
function NameField({ standing: { own, expert } }) {
  const label = expert
    ? _("No. {rank} in the expert list. Your name", { rank: own.rank })
    : _("No. {rank} in the high score list. Your name", { rank: own.rank });
  return (
    <DraftField label={label} maxLength={60} initial={own.name} onInput={(name) => send("name", { name })} />
  );
}

/** @param {{result: Result}} props */
function Tables({ result: { points, standings } }) {
  return (
    <>
      {points && (
        <dl class="points">
          {points.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd class="number">{grouped(value)}</dd>
            </div>
          ))}
        </dl>
      )}
      {standings && (
        <table aria-label={_("Final standings")}>
          <tbody>
            {standings.map(({ rank, seat, name, items, points }) => (
              <tr key={seat}>
                <td>{rank}.</td>
                <th scope="row">
                  <SeatMark seat={seat} /> <bdi>{name}</bdi>
                </th>
                <td class="number muted">{items}</td>
                <td class="number">{ngettext("{count} point", "{count} points", points)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

/** @param {{view: import("../view.js").View, result: Result, onOpen: (dialog: string) => void}} props */
export function ResultCard({ view, result, onOpen }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  // The heading takes the focus, so that a key still held from play cannot press a button.
  useLayoutEffect(() => {
    if (document.hasFocus()) heading.current?.focus({ preventScroll: true });
  }, []);
  const { standing, share } = result;
  const shared = share && `${share.text}\n${addressOf(share.query)}`;
  const graduated = view.mode === "tutorial" && view.stage === "over" && !view.embedded;
  return (
    <section class={`card result-card ${result.mood}`} aria-label={_("Result")}>
      <h2 ref={heading} tabIndex={-1} data-autofocus>
        {result.heading}
      </h2>
      <p>{result.text}</p>
      <Tables result={result} />
      {standing && <NameField standing={standing} />}
      {shared && (
        <textarea class="code" aria-label={_("Your result, to share")} readOnly rows={5} value={shared} />
      )}
      <div class="row">
        {graduated && (
          <a class="button primary" href="?game=labyrinth">
            {_("Play the game")}
          </a>
        )}
        {shared && (
          <CopyButton class="primary" text={shared}>
            {_("Copy result")}
          </CopyButton>
        )}
        {result.onward && (
          <Button
            class={graduated || shared ? "" : "primary"}
            onClick={() => send(view.stage === "over" ? "new_game" : "next")}
          >
            {result.onward}
          </Button>
        )}
        {standing && <Button onClick={() => onOpen("scores")}>{_("High scores")}</Button>}
        {result.hasSolution && <Button onClick={() => send("solution")}>{_("Par solution")}</Button>}
        {view.keep && <Button onClick={() => onOpen("keep")}>{_("Keep this level")}</Button>}
        {view.log.length > 0 && <Button onClick={() => send("log", { whole: true })}>{_("Log")}</Button>}
      </div>
    </section>
  );
}
