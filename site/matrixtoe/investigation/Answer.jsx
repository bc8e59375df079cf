/** A question's answer. What gives it away comes from Python, so the page itself holds no spoiler. */

import { send } from "../../shell/session.js";
import { Select } from "../../ui/fields.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { Matrix } from "../../ui/Matrix.jsx";
import { _, ngettext } from "../../wording/gettext.js";

/**
 * @typedef {object} BranchView
 * @property {string[][]} rows
 * @property {number} lit
 * @property {string} place
 * @property {number} count
 * @property {boolean} wins
 * @property {boolean} settled
 * @property {boolean} open
 * @typedef {object} AnswerView
 * @property {boolean} ready
 * @property {string[]} paragraphs
 * @property {{heading: string, steps: string[], why: string}[]} strategies
 * @property {string[]} starts
 * @property {number} tree
 * @property {{heading: string, branches: BranchView[]}[]} levels
 */

/** @param {AnswerView} props */
export function Answer({ ready, paragraphs, strategies, starts, tree, levels }) {
  if (!ready) return <p class="muted">{_("Solving…")}</p>;
  return (
    <>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {strategies.map(({ heading, steps, why }) => (
        <div key={heading} class="strategy">
          <h4>{heading}</h4>
          <ol>
            {steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <p class="muted">{why}</p>
        </div>
      ))}
      <h4>{_("The game tree")}</h4>
      <p class="muted">
        {_(
          "Choose a move to see the replies. Moves that differ only by reordering rows or columns, or " +
            "by transposing, are shown once. The side that cannot win does best to leave few winning " +
            "replies.",
        )}
      </p>
      <Select
        label={_("Game")}
        options={starts.map((start, index) => [String(index), start])}
        value={String(tree)}
        onChange={(index) => send("tree", { index: Number(index) })}
      />
      <ol class="tree">
        {levels.map(({ heading, branches }, level) => (
          <li key={level}>
            <p>{heading}</p>
            <div class="row">
              {branches.map((branch, index) => (
                <Branch key={branch.place} {...branch} onClick={() => send("branch", { level, index })} />
              ))}
            </div>
          </li>
        ))}
      </ol>
      <p class="visually-hidden" aria-live="polite">
        {levels[levels.length - 1].heading}
      </p>
    </>
  );
}

/** @param {BranchView & {onClick: () => void}} props */
function Branch({ rows, lit, place, count, wins, settled, open, onClick }) {
  const inside = (
    <>
      <span class="visually-hidden">{place}:</span>
      <span class="branch-value">
        <Icon name={wins ? "check" : "close"} />
        {wins ? _("wins") : _("loses")}
      </span>
      <Matrix rows={rows} lit={[lit]} />
      <span class="branch-count">
        {settled
          ? ngettext("{count} cell, settled", "{count} cells, settled", count)
          : ngettext("{count} cell", "{count} cells", count)}
      </span>
    </>
  );
  const kind = `branch ${wins ? "winning" : "losing"}`;
  return settled ? (
    <div class={kind}>{inside}</div>
  ) : (
    <button type="button" class={kind} aria-expanded={open} onClick={onClick}>
      {inside}
    </button>
  );
}
