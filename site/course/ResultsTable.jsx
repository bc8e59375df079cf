import { send, sends } from "../shell/session.js";
import { IconButton } from "../ui/Button.jsx";
import { Table } from "../ui/Table.jsx";
import { _ } from "../wording/gettext.js";

/**
 * @typedef {object} Row
 * @property {number} number
 * @property {string} name
 * @property {string} student
 * @property {string} summary
 * @property {string} finished
 * @property {number | null} score
 * @property {number | null} percent
 * @property {number | null} attempt
 * @property {number | null} hints
 * @property {string} allowance
 * @property {string} flags
 * @property {string} activity
 */

const HEADINGS = [_("No."), _("Student"), _("Result"), _("Score"), _("Percent"), _("Attempt"), _("Hints")];

/** @param {{rows: Row[]}} props */
export function ResultsTable({ rows }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section class="card scrolls-sideways results-table" aria-label={_("Results")} tabIndex={0}>
      <Table headings={[...HEADINGS, _("Time"), _("Game")]} numbers={[3, 4, 5, 6]}>
        {rows.map((row) => (
          <tr key={row.number}>
            <td class="muted">{row.number}</td>
            <td>
              <bdi>{row.name}</bdi>
              <small>{row.student}</small>
            </td>
            <td>
              {row.summary} {row.finished === "no" && <span class="tag">{_("unfinished")}</span>}
              <small>{row.activity}</small>
              {row.flags && <small class="problem">⚑ {row.flags}</small>}
            </td>
            <td class="number">{row.score}</td>
            <td class="number">{row.percent}</td>
            <td class="number">{row.attempt}</td>
            <td class="number">{row.hints}</td>
            <td>{row.allowance}</td>
            <td>
              {row.score !== null && (
                <IconButton
                  icon="play"
                  label={_("Step through no. {number}", { number: row.number })}
                  onClick={() => send("step_through", { number: row.number })}
                />
              )}
            </td>
          </tr>
        ))}
      </Table>
    </section>
  );
}

/** @param {{page: number, pages: number}} props */
export function Pager({ page, pages }) {
  const turn = (/** @type {number} */ by) => sends("page", { page: page + by });
  return (
    <nav class="row" aria-label={_("Pages of results")}>
      <IconButton icon="back" label={_("Previous page")} disabled={page === 0} onClick={turn(-1)} />
      <span>{_("Page {page} of {pages}", { page: page + 1, pages })}</span>
      <IconButton icon="forward" label={_("Next page")} disabled={page + 1 === pages} onClick={turn(1)} />
    </nav>
  );
}
