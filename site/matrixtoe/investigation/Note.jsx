import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sender } from "../../shell/session.js";
import { TextField } from "../../ui/fields.jsx";

// The report takes the same event.
const { send } = sender("investigation");

/** Text that is saved as it is typed. @param {{note: App.NoteView, label: string, rows?: number}} props */
export function Note({ note, ...rest }) {
  const [draft, setDraft] = useState(note.text);
  const unanswered = useRef(0);
  // While keystrokes are on their way the draft is newer than any saved text, even one from another tab.
  useLayoutEffect(() => {
    if (!unanswered.current) setDraft(note.text);
  }, [note.text]);
  /** @param {string} text */
  const write = async (text) => {
    setDraft(text);
    unanswered.current++;
    await send("note", { name: note.name, text });
    unanswered.current--;
  };
  return <TextField value={draft} onInput={write} dir="auto" {...rest} />;
}
