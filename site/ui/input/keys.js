import { state } from "../../shell/state.js";
import { useWindowEvent } from "./events.js";

const TYPING = 'textarea, select, input:not([type="checkbox"], [type="radio"]), dialog';

/**
 * Shortcuts for as long as the component is shown, by `KeyboardEvent.key` with letters in lower case,
 * after "Ctrl+" (also ⌘) and "Shift+" for letters. Single characters obey the player's setting.
 * @param {Record<string, (() => void) | false | undefined>} bindings
 */
export function useKeys(bindings) {
  useWindowEvent("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.defaultPrevented || event.altKey || !event.key || target.closest?.(TYPING)) return;
    const control = event.ctrlKey || event.metaKey;
    if (event.key.length === 1 && !control && state.frame?.settings.shortcuts === false) return;
    const letter = /^[a-z]$/i.test(event.key);
    const name = letter ? `${event.shiftKey ? "Shift+" : ""}${event.key.toLowerCase()}` : event.key;
    const act = bindings[control ? `Ctrl+${name}` : name];
    if (!act) return;
    event.preventDefault();
    act();
  });
}
