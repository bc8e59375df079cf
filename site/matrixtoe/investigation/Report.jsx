import { toast } from "../../shell/messages.js";
import { send } from "../../shell/session.js";
import { Button, CopyButton } from "../../ui/Button.jsx";
import { Toggle } from "../../ui/fields.jsx";
import { _ } from "../../wording/gettext.js";
import { Contents } from "./Contents.jsx";
import { GameCard, Tallies } from "./Evidence.jsx";
import { Note } from "./Note.jsx";

/**
 * @typedef {object} Section
 * @property {string} heading
 * @property {string} text
 * @property {string} conjecture
 * @property {string} reasoning
 * @property {import("./Evidence.jsx").Tally[]} tallies
 * @property {import("./Evidence.jsx").GameView[]} games
 * @typedef {{part: string, title: string, authors: import("./Note.jsx").NoteView, questions: Section[]}} Part
 * @typedef {object} ReportView
 * @property {import("./Contents.jsx").ContentsView} contents
 * @property {string[]} chosen
 * @property {Part[]} parts
 * @property {string} date
 * @property {string} text
 */

/** @type {Record<string, string>} */
const AUTHORS = { group: _("Names of the group"), individual: _("Your name") };
/** @type {Record<string, string>} */
const ONLY = { group: _("Only this part: group"), individual: _("Only this part: individual") };

/** @param {{view: ReportView}} props */
export function Screen({ view }) {
  const { contents, chosen, parts } = view;
  return (
    <div class="page investigation">
      <Contents {...contents} />
      <div class="report">
        <div class="stack not-printed">
          <h2 tabIndex={-1} data-autofocus>
            {_("Your report")}
          </h2>
          <p class="muted">
            {_("Choose what to hand in now. Each part starts on its own page, with its own names.")}
          </p>
          <div class="report-choices">
            {parts.map(({ part, title, authors }) => (
              <section key={part} class="card stack">
                <div class="row">
                  <h3 class="grows">{title}</h3>
                  <Button class="small" aria-label={ONLY[part]} onClick={() => send("only", { part })}>
                    {_("Only this part")}
                  </Button>
                </div>
                <Note label={AUTHORS[part]} note={authors} />
                <div>
                  {contents.questions
                    .filter((each) => each.part === part)
                    .map(({ key, label, title }) => (
                      <Toggle
                        key={key}
                        label={_("{label}: {title}", { label, title })}
                        checked={chosen.includes(key)}
                        onChange={() => send("choose", { question: key })}
                      />
                    ))}
                </div>
              </section>
            ))}
          </div>
          <div class="row">
            <Button icon="print" class="primary" disabled={!chosen.length} onClick={print}>
              {_("Print or save as PDF")}
            </Button>
            <CopyButton text={view.text} disabled={!chosen.length}>
              {_("Copy as text")}
            </CopyButton>
          </div>
        </div>
        {parts.map(
          (part) => part.questions.length > 0 && <PrintedPart key={part.part} {...part} date={view.date} />,
        )}
      </div>
    </div>
  );
}

function print() {
  // A sandboxed frame ignores the request, and raises no error.
  let began = false;
  const notice = () => {
    began = true;
  };
  addEventListener("beforeprint", notice, { once: true });
  window.print();
  setTimeout(() => {
    removeEventListener("beforeprint", notice);
    if (!began) toast(_("If nothing opens, this page may not print. Use “Copy as text”."));
  }, 1500);
}

/** @param {Part & {date: string}} props */
function PrintedPart({ title, authors, questions, date }) {
  return (
    <article class="report-sheet">
      <header>
        <h2>{_("Mat-Rix-Toe: {title}", { title })}</h2>
        <p>
          <span dir="auto">{authors.text.trim() || _("Name: ________________________")}</span>
          <span>{date}</span>
        </p>
      </header>
      {questions.map((question) => (
        <section key={question.heading}>
          <h3>{question.heading}</h3>
          <p class="muted">{question.text}</p>
          <Written heading={_("Conjecture")} text={question.conjecture} />
          <Written heading={_("Reasoning")} text={question.reasoning} />
          {(question.games.length > 0 || question.tallies.some(({ wins }) => wins.one + wins.zero)) && (
            <>
              <h4>{_("Evidence")}</h4>
              <Tallies tallies={question.tallies} />
            </>
          )}
          {question.games.length > 0 && (
            <ul class="evidence-list">
              {question.games.map((game) => (
                <GameCard key={game.name} game={game} />
              ))}
            </ul>
          )}
        </section>
      ))}
    </article>
  );
}

/** @param {{heading: string, text: string}} props */
function Written({ heading, text }) {
  return text ? (
    <>
      <h4>{heading}</h4>
      <p class="written" dir="auto">
        {text}
      </p>
    </>
  ) : null;
}
