import { sender } from "../../shell/index.js";
import { DraftField } from "../../ui/index.js";

// The report takes the same event.
const { send } = sender("investigation");

/** Text that is saved as it is typed. @param {{note: App.NoteView, label: string, rows?: number}} props */
export const Note = ({ note: { name, text }, ...rest }) => (
  <DraftField initial={text} onInput={(text) => send("note", { name, text })} dir="auto" {...rest} />
);
