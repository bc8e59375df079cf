import { _ } from "../wording/gettext.js";

/**
 * What is said about the board. It scrolls where the screen is too small, so a keyboard must reach it.
 * @param {{children: import("preact").ComponentChildren}} props
 */
export function Panel({ children }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari gives a scrolling region no focus by itself
    <section class="toe-panel" aria-label={_("About the board")} tabIndex={0}>
      {children}
    </section>
  );
}

/** @param {{view: {headline: string, detail: string}, brief?: boolean}} props If brief, the detail is only heard. */
export function Headline({ view, brief }) {
  return (
    <div>
      <p class="toe-headline">{view.headline}</p>
      <p class={brief ? "visually-hidden" : "toe-detail"}>{view.detail}</p>
    </div>
  );
}
