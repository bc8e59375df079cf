import { useLayoutEffect, useState } from "preact/hooks";
import { post } from "../shell/session.js";
import { state } from "../shell/state.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { CopyField, TextField } from "../ui/fields.jsx";
import { download } from "../ui/files.js";
import { _ } from "../wording/gettext.js";

/** @param {{onClose: () => void}} props */
export function HandInDialog({ onClose }) {
  const [name, setName] = useState(state.frame?.settings.name ?? "");
  const [student, setStudent] = useState(state.frame?.settings.student ?? "");
  useLayoutEffect(() => {
    post("hand_in", { name, student });
  }, [name, student]);
  const code = (name.trim() && state.resultCode?.text) || "";
  const field = { label: _("Result code"), rows: 4, placeholder: _("Type your name to get the code.") };
  const filename = `result-${name.trim().replace(/[^\p{L}\p{N}]+/gu, "-")}.txt`;
  return (
    <Dialog title={_("Hand in your result")} onClose={onClose}>
      <p class="muted">{_("The code holds your moves so far, finished or not. Send it to your teacher.")}</p>
      <div class="pair">
        <TextField
          label={_("Your name")}
          autocomplete="name"
          maxLength={60}
          value={name}
          onInput={setName}
          data-autofocus
        />
        <TextField
          label={_("Student ID (if you have one)")}
          maxLength={60}
          value={student}
          onInput={setStudent}
        />
      </div>
      <CopyField field={field} text={code} action={_("Copy")} class="primary" disabled={!code}>
        <Button icon="download" disabled={!code} onClick={() => download(filename, code)}>
          {_("Save as a file")}
        </Button>
      </CopyField>
    </Dialog>
  );
}
