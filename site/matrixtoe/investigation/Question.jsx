import { useRef } from "preact/hooks";
import { href, sender } from "../../shell/index.js";
import { _, Button, Form, guarded, IconButton, useArmed } from "../../ui/index.js";
import { Answer } from "./Answer.jsx";
import { Contents } from "./Contents.jsx";
import { GameCards, Tallies } from "./Evidence.jsx";
import { Note } from "./Note.jsx";

const CONJECTURE = { label: _("Conjecture"), placeholder: _("I think that…"), rows: 2 };
const REASONING = { label: _("Reasoning"), placeholder: _("This holds because…"), rows: 6 };

const { send, sends } = sender("investigation");

/** @param {{view: App.QuestionView}} props */
export const Screen = ({ view }) => (
  <div class="page investigation">
    <Contents {...view.contents} />
    <div class="question">
      <header class="stack">
        <h2 tabIndex={-1} data-autofocus>
          <small>{view.label}</small> {view.title}
        </h2>
        <p class="question-text">{view.text}</p>
      </header>
      <section class="card stack question-play">
        <h3>{_("Try it")}</h3>
        <div class="scrolls-sideways">
          <Tallies tallies={view.tallies} onPlay={(index) => send("play", { index })} />
        </div>
        {view.overlay && (
          <p class="muted">{_("These games show the six terms beside the eight lines as you play.")}</p>
        )}
        <Form fields={view.players} onSet={(name, value) => send("set", { name, value })} />
      </section>
      <section class="card stack question-notes">
        <div class="row">
          <h3 class="grows">{_("What you think")}</h3>
          <small class="muted">{_("Kept as you type")}</small>
        </div>
        <Note note={view.conjecture} {...CONJECTURE} />
        <Note note={view.reasoning} {...REASONING} />
      </section>
      <Games {...view} />
      {view.hints && (
        <section class="card stack">
          <div class="row">
            <h3 class="grows">{_("The answer")}</h3>
            <Button icon="eye" aria-expanded={view.answer !== null} onClick={sends("answer")}>
              {view.answer ? _("Hide the answer") : _("Show the answer")}
            </Button>
          </div>
          {view.answer && <Answer {...view.answer} />}
        </section>
      )}
    </div>
  </div>
);

/** @param {App.QuestionView} props */
function Games({ games, more }) {
  const listed = games.map((game) => game.name).join();
  const atFirst = useRef(listed).current;
  // When a card goes, the next one takes its place under the finger.
  const armed = useArmed(listed) || listed === atFirst;
  /** @param {App.EvidenceCard} game @param {number} number */
  const buttons = ({ name, pinned, link }, number) => {
    const [pin, remove] = [_("Pin game {number}", { number }), _("Remove game {number}", { number })];
    return (
      <div class="row" {...guarded(armed)}>
        <Button icon="pin" class="small" pressed={pinned} aria-label={pin} onClick={sends("pin", { name })}>
          {_("Pin")}
        </Button>
        <a class="button small quiet" href={href(link)} aria-label={_("Open game {number}", { number })}>
          {_("Open")}
        </a>
        <IconButton icon="trash" label={remove} onClick={sends("remove", { name })} />
      </div>
    );
  };
  return (
    <section class="card stack">
      <h3>{_("Evidence")}</h3>
      <p class="muted">
        {games.length
          ? _("Pin the games that support your case. Pinned games go into the report.")
          : _("Games that you finish under these rules appear here, ready to pin to your report.")}
      </p>
      <GameCards games={games} buttons={buttons} />
      {(more || games.length > 6) && (
        <Button class="small" disabled={!more} onClick={sends("more")} label={_("Earlier games")} />
      )}
    </section>
  );
}
