import { useState } from "preact/hooks";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { TextField } from "../ui/fields.jsx";

/** @param {{title: string, name: string, onName: (name: string) => void, onClose: () => void}} props */
export function NameDialog({ title, name: given, onName, onClose }) {
  const [name, setName] = useState(given);
  return (
    <Dialog title={title} onClose={onClose}>
      <TextField label="Name" value={name} onInput={setName} onEnter={() => onName(name)} data-autofocus />
      <Button class="primary" onClick={() => onName(name)}>
        Save
      </Button>
    </Dialog>
  );
}
