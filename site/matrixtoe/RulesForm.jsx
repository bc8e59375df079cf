import { useState } from "preact/hooks";
import { answered, sender } from "../shell/index.js";
import { Button, Dialog, Form } from "../ui/index.js";

// The set-up page takes the same two events.
const { send, sends } = sender("matrixtoe");

/** @param {{fields: App.FieldView[], title: string, action: string, onDone: () => void}} props */
export function RulesForm({ fields, title, action, onDone }) {
  // The dialog goes before Python answers, or it would swallow the next keys.
  const [leaving, setLeaving] = useState(false);
  const leaveBy = (/** @type {() => void} */ act) => () => {
    setLeaving(true);
    act();
    answered().then(() => setLeaving(false));
  };
  if (leaving) return null;
  return (
    <Dialog title={title} wide onClose={leaveBy(sends("form", { open: false }))}>
      <div class="toe-form">
        <Form fields={fields} onSet={(name, value) => send("set", { name, value })} />
        <Button class="primary" icon="play" onClick={leaveBy(onDone)} label={action} />
      </div>
    </Dialog>
  );
}
