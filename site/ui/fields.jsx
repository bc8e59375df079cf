/** Form controls. None relies on `submit`, which a sandboxed frame never fires. */

import { useId, useState } from "preact/hooks";
import { _ } from "../wording/gettext.js";
import { CopyButton } from "./Button.jsx";

/**
 * A row of radio buttons. Each option is a value and its label.
 * @param {{label: string, options: string[][], value: string, onChange: (value: string) => void}} props
 */
export function Choice({ label, options, value, onChange }) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {options.map(([each, words]) => (
          <label key={each}>
            <input type="radio" name={group} checked={each === value} onChange={() => onChange(each)} />
            <span>{words}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** @param {{label: string, options: string[][], value: string, onChange: (value: string) => void}} props */
export function Select({ label, options, value, onChange }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([each, words]) => (
          <option key={each} value={each}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

/** @param {{label: string, checked: boolean, onChange: (checked: boolean) => void}} props */
export function Toggle({ label, checked, onChange }) {
  return (
    <label class="toggle">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}

/**
 * Keep `value` in the component's own state: one that waits for Python's reply would drop keystrokes.
 * @typedef {object} TextOptions
 * @property {string} label
 * @property {string} value
 * @property {(value: string) => void} [onInput]
 * @property {() => void} [onEnter]
 * @property {number} [rows] Makes it a text area.
 * @param {TextOptions & Record<string, unknown>} props
 */
export function TextField({ label, value, onInput, onEnter, rows, ...rest }) {
  const id = useId();
  /** @param {{currentTarget: {value: string}}} event */
  const input = (event) => onInput?.(event.currentTarget.value);
  /** @param {KeyboardEvent} event */
  const keyDown = (event) => {
    if (event.key !== "Enter" || event.isComposing || !onEnter) return;
    event.preventDefault();
    onEnter();
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? (
        <textarea id={id} rows={rows} value={value} onInput={input} {...rest} />
      ) : (
        <input
          id={id}
          type="text"
          autocomplete="off"
          value={value}
          onInput={input}
          onKeyDown={keyDown}
          {...rest}
        />
      )}
    </div>
  );
}

/**
 * A text field that keeps its own text, and reports each change.
 * @param {{label: string, initial: string, onInput: (value: string) => void} & Record<string, unknown>} props
 */
export function DraftField({ initial, onInput, ...rest }) {
  const [value, setValue] = useState(initial);
  const change = (/** @type {string} */ typed) => {
    setValue(typed);
    onInput(typed);
  };
  return <TextField value={value} onInput={change} {...rest} />;
}

/**
 * A link or a code, then its Copy button and any children, in an element of the class `layout`.
 * @typedef {{field: {label: string} & Record<string, unknown>, text: string, action?: string, layout?: string}} Copyable
 * @param {Copyable & import("./Button.jsx").ButtonProps} props The rest go to the button.
 */
export function CopyField({ field, text, action = _("Copy link"), layout = "row", children, ...button }) {
  return (
    <>
      <CodeField value={text} {...field} />
      <div class={layout}>
        <CopyButton text={text} {...button}>
          {action}
        </CopyButton>
        {children}
      </div>
    </>
  );
}

/** @param {{label: string, value: string} & Record<string, unknown>} props */
export const CodeField = (props) => <TextField class="code" readOnly {...props} />;
