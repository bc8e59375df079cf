/** The end of a level or a game. It lies over the board, but is no dialog: it may be there on load. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { addressOf } from "../../shell/router.js";
import { send } from "../../shell/session.js";
import { Button, CopyButton } from "../../ui/Button.jsx";
import { TextField } from "../../ui/fields.jsx";
import { grouped } from "../view.js";
import { SeatMark } from "./Scoreboard.jsx";

/** @typedef {import("../view.js").Result} Result */

/** @param {{standing: import("../view.js").Standing}} props */
function NameField({ standing: { own, expert } }) {
  const [name, setName] = useState(own.name);
  /** @param {string} typed */
  const rename = (typed) => {
    setName(typed);
    send("name", { name: typed });
  };
  const label = `No. ${own.rank} in the ${expert ? "expert" : "high score"} list. Your name`;
  return <TextField label={label} maxLength={60} value={name} onInput={rename} />;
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
        <table aria-label="Final standings">
          <tbody>
            {standings.map(({ rank, seat, name, items, points }) => (
              <tr key={seat}>
                <td>{rank}.</td>
                <th scope="row">
                  <SeatMark seat={seat} /> <bdi>{name}</bdi>
                </th>
                <td class="number muted">{items}</td>
                <td class="number">{points} points</td>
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
    <section class={`card result-card ${result.mood}`} aria-label="Result">
      <h2 ref={heading} tabIndex={-1} data-autofocus>
        {result.heading}
      </h2>
      <p>{result.text}</p>
      <Tables result={result} />
      {standing && <NameField standing={standing} />}
      {shared && (
        <textarea class="code" aria-label="Your result, to share" readOnly rows={5} value={shared} />
      )}
      <div class="row">
        {graduated && (
          <a class="button primary" href="?game=labyrinth">
            Play the game
          </a>
        )}
        {shared && (
          <CopyButton class="primary" text={shared}>
            Copy result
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
        {standing && <Button onClick={() => onOpen("scores")}>High scores</Button>}
        {result.hasSolution && <Button onClick={() => send("solution")}>Par solution</Button>}
        {view.keep && <Button onClick={() => onOpen("keep")}>Keep this level</Button>}
        {view.log.length > 0 && <Button onClick={() => send("log", { whole: true })}>Log</Button>}
      </div>
    </section>
  );
}
