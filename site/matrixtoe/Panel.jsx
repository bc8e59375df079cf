import { _, Status } from "../ui/index.js";

/**
 * The status, then whatever else is said about the board. If brief, the status's detail is only heard.
 * The panel scrolls where the screen is too small, so a keyboard must reach it.
 * @param {{view: App.BoardAndStatus & Partial<App.ToeView>, brief?: boolean, children: import("preact").ComponentChildren}} props
 */
export function Panel({ view, brief, children }) {
  const game = view.position?.split(":")[0];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari gives a scrolling region no focus by itself
    <section class="toe-panel" aria-label={_("About the board")} tabIndex={0}>
      <Status class={`toe-status ${view.winner ? `won-by-${view.winner}` : ""}`}>
        {view.coin && (
          <span key={game} class={`toe-coin lands-${view.coin}`} aria-hidden="true">
            <span class="toe-token one">1</span>
            <span class="toe-token zero">0</span>
          </span>
        )}
        <div>
          <p class="toe-headline">{view.headline}</p>
          <p class={brief ? "visually-hidden" : "toe-detail"}>{view.detail}</p>
        </div>
        {view.verdict && <p class="toe-verdict">{view.verdict}</p>}
        {view.analysis && !view.winner && <p class="toe-analysis">{view.analysis}</p>}
      </Status>
      {children}
    </section>
  );
}
