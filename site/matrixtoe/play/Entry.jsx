/** Typing: a number for the chosen cell, or a whole move. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { send } from "../../shell/session.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { TextField } from "../../ui/fields.jsx";
import { _ } from "../../wording/gettext.js";

// A phone's own number keyboards lack the minus sign or the fraction bar, and would cover the board.
const PAD = [..."12345−/67890.⌫"];
/** @type {Record<string, string>} */
const KEY_NAMES = { "−": _("Minus"), "/": _("Fraction bar"), ".": _("Decimal point"), "⌫": _("Delete") };

/** @type {(act: () => void) => (event: KeyboardEvent) => unknown} */
const onEscape = (act) => (event) => event.key === "Escape" && act();

/** @typedef {{cell: number | null, text: string}} Draft */

/**
 * @param {object} props
 * @param {Draft} props.draft
 * @param {(change: (text: string) => string) => void} props.onEdit
 * @param {() => void} props.onCancel
 */
export function NumberEntry({ draft, onEdit, onCancel }) {
  const write = () => send("place", { cell: draft.cell, number: draft.text });
  /** @param {string} key */
  const press = (key) => onEdit((text) => (key === "⌫" ? text.slice(0, -1) : text + key));
  return (
    <div class="toe-entry">
      <div class="toe-typing">
        <TextField
          label={_("Any integer, fraction or decimal")}
          placeholder={draft.cell === null ? _("Choose a cell first") : "3, −1/2, 0.25"}
          inputMode="none"
          value={draft.text}
          onInput={(text) => onEdit(() => text)}
          onEnter={write}
          onKeyDownCapture={onEscape(onCancel)}
        />
        <Button class="primary" onClick={write}>
          {_("Write")}
        </Button>
      </div>
      <div class="toe-pad">
        {PAD.map((key) => (
          <Button key={key} aria-label={KEY_NAMES[key]} onClick={() => press(key)}>
            {key}
          </Button>
        ))}
      </div>
    </div>
  );
}

/** @param {{position: string, withNumber: boolean, onClose: () => void}} props */
export function MoveEntry({ position, withNumber, onClose }) {
  const [text, setText] = useState("");
  const sent = useRef("");
  // A refused move stays to be corrected, and the computer's answer must not wipe the next one.
  useLayoutEffect(() => {
    const played = sent.current;
    sent.current = "";
    setText((current) => (current === played ? "" : current));
  }, [position]);
  const play = () => {
    sent.current = text;
    send("type_move", { text });
  };
  return (
    <div class="toe-typing">
      <TextField
        label={withNumber ? _("Your move: row, column, number") : _("Your move: row, column")}
        placeholder={withNumber ? "2 1 −1/2" : "2 1"}
        value={text}
        onInput={setText}
        onEnter={play}
        onKeyDownCapture={onEscape(onClose)}
      />
      <Button class="primary" onClick={play}>
        {_("Play")}
      </Button>
      <IconButton icon="close" label={_("Stop typing moves")} onClick={onClose} />
    </div>
  );
}
