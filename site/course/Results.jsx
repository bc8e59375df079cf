import { useState } from "preact/hooks";
import { send } from "../shell/session.js";
import { Button } from "../ui/Button.jsx";
import { useWindowEvent } from "../ui/events.js";
import { FileButton } from "../ui/FileButton.jsx";
import { Choice, DraftField, TextField } from "../ui/fields.jsx";
import { readUploads } from "../ui/files.js";
import { Alert, Status } from "../ui/Status.jsx";
import { _ } from "../wording/gettext.js";
import { Pager, ResultsTable } from "./ResultsTable.jsx";

const LARGEST_TEXT = 20_000_000;
const KEEP = [
  ["all", "Every result"],
  ["best", "Best"],
  ["first", "First"],
];

/**
 * @typedef {object} ResultsView
 * @property {string} status
 * @property {import("./ResultsTable.jsx").Row[]} rows
 * @property {number} page
 * @property {number} pages
 * @property {string} keep
 * @property {string} activity
 * @property {string} activityProblem
 * @property {boolean} checking
 */

/** @param {{view: ResultsView}} props */
export function Screen({ view }) {
  return (
    <div class="page stack">
      <div class="results-intake">
        <Intake />
        <section class="card stack" aria-label={_("What to list")}>
          <DraftField
            label={_("The activity’s link, to flag other settings")}
            initial={view.activity}
            onInput={(text) => send("activity", { text })}
            placeholder={_("Optional")}
          />
          <Alert text={view.activityProblem} />
          <Choice
            label={_("For each student keep")}
            options={KEEP}
            value={view.keep}
            onChange={(keep) => send("keep", { keep })}
          />
        </section>
      </div>
      <div class="row">
        <Status class="grows">{view.status}</Status>
        <Button icon="download" disabled={view.checking || !view.rows.length} onClick={() => send("csv")}>
          {_("Download CSV")}
        </Button>
        <Button class="quiet" disabled={!view.checking && !view.rows.length} onClick={() => send("clear")}>
          {_("Clear")}
        </Button>
      </div>
      {view.rows.length > 0 && <ResultsTable rows={view.rows} />}
      {view.pages > 1 && <Pager page={view.page} pages={view.pages} />}
      <section class="stack muted">
        <h2>{_("What a replay proves")}</h2>
        <p>
          {_(
            "Each game is played again by the engine, so its moves are legal and its score is what they " +
              "earn. A replay cannot show who played, that the clock was honest, or that the counts of " +
              "attempts and hints are complete: those come from the student’s own browser.",
          )}
        </p>
        <p>
          {_(
            "The results stay on this page. Nothing is sent or stored, so download the CSV before you close it.",
          )}
        </p>
      </section>
    </div>
  );
}

function Intake() {
  const [text, setText] = useState("");
  useDroppedFiles();
  /** @param {string} pasted */
  const check = (pasted) => send("paste", { text: pasted });
  // A class's worth of text would make the box crawl, and it is the table that the teacher wants.
  /** @param {ClipboardEvent} event */
  const paste = (event) => {
    event.preventDefault();
    check(event.clipboardData?.getData("text/plain") ?? "");
  };
  return (
    <section class="card stack" aria-label={_("Add results")}>
      <TextField
        label={_("Paste result codes, or drop files here")}
        placeholder={_("Whole e-mails are fine: the codes are picked out.")}
        rows={3}
        value={text}
        onInput={setText}
        onPaste={paste}
      />
      <div class="row">
        <Button
          class="primary"
          disabled={!text.trim()}
          onClick={() => {
            check(text);
            setText("");
          }}
        >
          {_("Check")}
        </Button>
        <FileButton multiple limit={LARGEST_TEXT} onFiles={(files) => send("files", { files })}>
          {_("Choose files")}
        </FileButton>
      </div>
    </section>
  );
}

/** Anywhere on the page: a browser would open a file that missed its target, and the table would be gone. */
function useDroppedFiles() {
  /** @param {DragEvent} event */
  const accept = async (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type !== "drop") return;
    send("files", { files: await readUploads([...event.dataTransfer.files], LARGEST_TEXT) });
  };
  useWindowEvent("dragover", accept);
  useWindowEvent("drop", accept);
}
