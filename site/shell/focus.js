/** The focus is never left on nothing: it goes to `[data-autofocus]`, else to the start of the page. */

export function focusScreen() {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const home = /** @type {HTMLElement} */ (dialog ?? document.getElementById("main"));
  for (const candidate of [...home.querySelectorAll("[data-autofocus]"), home]) {
    /** @type {HTMLElement} */ (candidate).focus({ preventScroll: true });
    if (document.activeElement === candidate) return;
  }
}

/** @type {(selector: string, options?: FocusOptions) => void} */
export const focusOn = (selector, options) =>
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus(options);

export function guardFocus() {
  /** @type {Element | null} */
  let last = null;
  addEventListener("focusin", (event) => {
    last = /** @type {Element} */ (event.target);
  });
  const rescue = () => {
    if (!last || (last.isConnected && !last.matches(":disabled, [hidden] *, [inert] *"))) return;
    const adrift = document.activeElement === document.body || document.activeElement === last;
    last = null;
    if (adrift && document.hasFocus()) focusScreen();
  };
  const watched = { childList: true, subtree: true, attributeFilter: ["disabled", "hidden", "inert"] };
  new MutationObserver(rescue).observe(document.body, watched);
}
