import { send } from "../../shell/session.js";
import { Button } from "../../ui/Button.jsx";
import { Choice } from "../../ui/fields.jsx";
import { _ } from "../../wording/gettext.js";
import { Answer } from "./Answer.jsx";
import { Contents } from "./Contents.jsx";
import { GameCard, Tallies } from "./Evidence.jsx";
import { Note } from "./Note.jsx";

/**
 * @typedef {object} QuestionView
 * @property {import("./Contents.jsx").ContentsView} contents
 * @property {string} label
 * @property {string} title
 * @property {string} part
 * @property {string} text
 * @property {{opponent: string, side: string}} players
 * @property {string[]} opponents
 * @property {import("./Evidence.jsx").Tally[]} tallies
 * @property {Record<"conjecture" | "reasoning", import("./Note.jsx").NoteView>} notes
 * @property {import("./Evidence.jsx").GameView[]} games
 * @property {boolean} more
 * @property {boolean} hints
 * @property {boolean} overlay
 * @property {import("./Answer.jsx").AnswerView | null} answer
 */

/** @type {Record<string, string>} */
const OPPONENTS = { human: "A person", easy: "Easy", medium: "Medium", perfect: "Perfect" };
const SIDES = [
  ["one", "1-placer"],
  ["zero", "0-placer"],
];

/** @param {{view: QuestionView}} props */
export function Screen({ view }) {
  return (
    <div class="page investigation">
      <Contents {...view.contents} />
      <div class="question">
        <header class="stack">
          <h2 tabIndex={-1} data-autofocus>
            <small>
              {view.label} · {view.part === "group" ? _("group work") : _("individual work")}
            </small>{" "}
            {view.title}
          </h2>
          <p class="question-text">{view.text}</p>
        </header>
        <TryIt {...view} />
        <section class="card stack question-notes">
          <div class="row">
            <h3 class="grows">{_("What you think")}</h3>
            <small class="muted">{_("Kept as you type")}</small>
          </div>
          <Note
            label={_("Conjecture")}
            note={view.notes.conjecture}
            rows={2}
            placeholder={_("I think that…")}
          />
          <Note
            label={_("Reasoning")}
            note={view.notes.reasoning}
            rows={6}
            placeholder={_("This holds because…")}
          />
        </section>
        <Games {...view} />
        {view.hints && (
          <section class="card stack">
            <div class="row">
              <h3 class="grows">{_("The answer")}</h3>
              <Button icon="eye" aria-expanded={view.answer !== null} onClick={() => send("answer")}>
                {view.answer ? _("Hide the answer") : _("Show the answer")}
              </Button>
            </div>
            {view.answer && <Answer {...view.answer} />}
          </section>
        )}
      </div>
    </div>
  );
}

/** @param {QuestionView} props */
function TryIt({ players, opponents, tallies, overlay }) {
  return (
    <section class="card stack question-play">
      <h3>{_("Try it")}</h3>
      <div class="scrolls-sideways">
        <Tallies tallies={tallies} onPlay={(index) => send("play", { index })} />
      </div>
      {overlay && (
        <p class="muted">{_("These games show the six terms beside the eight lines as you play.")}</p>
      )}
      <Choice
        label={_("Opponent")}
        options={opponents.map((each) => [each, OPPONENTS[each]])}
        value={players.opponent}
        onChange={(opponent) => send("players", { opponent })}
      />
      {players.opponent !== "human" && (
        <Choice
          label={_("You are the")}
          options={SIDES}
          value={players.side}
          onChange={(side) => send("players", { side })}
        />
      )}
    </section>
  );
}

/** @param {QuestionView} props */
function Games({ games, more }) {
  return (
    <section class="card stack">
      <h3>{_("Evidence")}</h3>
      <p class="muted">
        {games.length
          ? _("Pin the games that support your case. Pinned games go into the report.")
          : _("Games that you finish under these rules appear here, ready to pin to your report.")}
      </p>
      {games.length > 0 && (
        <ul class="evidence-list">
          {games.map((game, index) => (
            <GameCard key={game.name} game={game}>
              <div class="row">
                <Button
                  icon="pin"
                  class="small"
                  pressed={game.pinned}
                  aria-label={_("Pin game {number}", { number: index + 1 })}
                  onClick={() => send("pin", { name: game.name })}
                >
                  {_("Pin")}
                </Button>
                <a
                  class="button small quiet"
                  href={`?${game.link}`}
                  aria-label={_("Open game {number}", { number: index + 1 })}
                >
                  {_("Open")}
                </a>
              </div>
            </GameCard>
          ))}
        </ul>
      )}
      {(more || games.length > 6) && (
        <Button class="small" disabled={!more} onClick={() => send("more")}>
          {_("Earlier games")}
        </Button>
      )}
    </section>
  );
}
