import { useState } from "preact/hooks";
import { _, Button, Dialog, TextField } from "../ui/index.js";

/**
 * @typedef {import("preact").ComponentChildren} Children
 * @typedef {{title: string, name: string, onName: (name: string) => void, onClose: () => void}} Naming
 * @param {Naming & {action?: string, beside?: Children, children?: Children}} props `beside` follows the button.
 */
export function NameDialog({ title, name: given, action = _("Save"), beside, onName, onClose, children }) {
  const [name, setName] = useState(given);
  const submit = () => onName(name);
  return (
    <Dialog title={title} onClose={onClose}>
      <TextField label={_("Name")} value={name} onInput={setName} onEnter={submit} data-autofocus />
      <div class={beside ? "row" : "stack"}>
        <Button class="primary" onClick={submit} label={action} />
        {beside}
      </div>
      {children}
    </Dialog>
  );
}
