import { useLayoutEffect, useState } from "preact/hooks";
import { post, state } from "../shell/index.js";
import { _, Button, CopyField, Dialog, download, Field, TextField } from "../ui/index.js";

const LONGEST_NAME = 60;

/** @param {{settings: App.SettingsView, onClose: () => void}} props */
export function HandInDialog({ settings, onClose }) {
  const [name, setName] = useState(settings.name);
  const [student, setStudent] = useState(settings.student);
  const [attempt, setAttempt] = useState("");
  useLayoutEffect(() => void post("hand_in", { name, student, attempt }), [name, student, attempt]);
  const { result } = state;
  const attempts = result && { ...result.attempts, value: attempt || result.attempts.value };
  const code = result && name.trim() ? result.text : "";
  const field = { label: _("Result code"), rows: 4, placeholder: _("Type your name to get the code.") };
  const filename = `result-${name.trim().replace(/[^\p{L}\p{N}]+/gu, "-")}.txt`;
  const nameBox = { label: _("Your name"), autocomplete: "name", "data-autofocus": true };
  const idBox = { label: _("Student ID (if you have one)") };
  return (
    <Dialog title={_("Hand in your result")} onClose={onClose}>
      <p class="muted">{_("The code holds your moves so far, finished or not. Send it to your teacher.")}</p>
      <div class="pair">
        <TextField {...nameBox} maxLength={LONGEST_NAME} value={name} onInput={setName} />
        <TextField {...idBox} maxLength={LONGEST_NAME} value={student} onInput={setStudent} />
      </div>
      {attempts && attempts.options.length > 1 && <Field field={attempts} onChange={setAttempt} />}
      <p class="handed-in" aria-live="polite">
        {result?.summary}
      </p>
      <CopyField field={field} text={code} action={_("Copy")} class="primary" disabled={!code}>
        <Button icon="download" disabled={!code} onClick={() => download(filename, code)}>
          {_("Save as a file")}
        </Button>
      </CopyField>
    </Dialog>
  );
}
