import { toast } from "../shell/messages.js";
import { _ } from "../wording/gettext.js";
import { copyText } from "./files.js";
import { Icon } from "./Icon.jsx";

/**
 * @typedef {import("./Icon.jsx").IconName} IconName
 * @typedef {object} ButtonOptions
 * @property {IconName} [icon]
 * @property {string} [class] Any of `primary`, `quiet`, `small`, and `shrinks` (icon alone on a phone).
 * @property {boolean} [disabled]
 * @property {boolean} [pressed]
 * @property {() => void} [onClick]
 * @property {import("preact").ComponentChildren} [children]
 * @typedef {ButtonOptions & Record<string, unknown>} ButtonProps
 */

/**
 * Disabled by ARIA alone, so that it keeps the focus when its last use greys it out.
 * @param {ButtonProps} props
 */
export function Button({ icon, class: extra = "", disabled, pressed, onClick, children, ...rest }) {
  return (
    <button
      type="button"
      class={`button ${extra}${disabled ? " disabled" : ""}`}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      onClick={disabled ? undefined : () => onClick?.()}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {icon && children ? <span>{children}</span> : children}
    </button>
  );
}

/** @param {ButtonProps & {label: string}} props */
export function IconButton({ label, class: extra = "", ...rest }) {
  return <Button class={`quiet square ${extra}`} aria-label={label} title={label} {...rest} />;
}

/** @param {Pick<ButtonOptions, "class" | "children"> & {icon: IconName, href: string}} props */
export const LinkButton = ({ icon, class: extra = "", href, children }) => (
  <a class={`button ${extra}`} href={href}>
    <Icon name={icon} />
    <span>{children}</span>
  </a>
);

/** @param {ButtonProps & {text: string}} props */
export function CopyButton({ text, ...rest }) {
  const refused = _("This page may not use the clipboard. Select the text and copy it yourself.");
  const copy = async () => toast((await copyText(text)) ? _("Copied.") : refused);
  return <Button icon="copy" onClick={copy} {...rest} />;
}
