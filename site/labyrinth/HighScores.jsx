import { Table } from "../ui/Table.jsx";
import { _, grouped } from "../wording/gettext.js";

/** @typedef {import("./view.js").ScoreRow} ScoreRow */

/** @param {{rows: ScoreRow[], label: string, own?: string}} props */
export function ScoreTable({ rows, label, own }) {
  const headings = [_("Rank"), _("Name"), _("Level"), _("Score")];
  return (
    <Table class="score-table" label={label} headings={headings} numbers={[0, 2, 3]}>
      {rows.map(({ id, rank, name, score, level, date, tags }) => (
        <tr key={id} aria-current={id === own || undefined}>
          <td class="number">{rank}</td>
          <th scope="row">
            <bdi>{name || _("No name")}</bdi>
            <span class="row muted">
              {date}
              {tags.map((tag) => (
                <span key={tag} class="tag">
                  {tag}
                </span>
              ))}
            </span>
          </th>
          <td class="number">{level}</td>
          <td class="number">{grouped(score)}</td>
        </tr>
      ))}
    </Table>
  );
}

const LISTS = /** @type {const} */ ([
  ["standard", _("With the preview"), "?game=labyrinth", _("Play the timed game")],
  ["expert", _("Expert"), "?game=labyrinth&preview=off", _("Play without the preview")],
]);

/** @param {{view: {standard: ScoreRow[], expert: ScoreRow[]}}} props */
export function Screen({ view }) {
  return (
    <div class="page stack">
      <p class="lead">{_("Timed games of Matrix Labyrinth in this browser.")}</p>
      <div class="score-lists">
        {LISTS.map(([list, heading, link, invitation]) => (
          <section key={list} class="card stack">
            <h2>{heading}</h2>
            {view[list].length ? (
              <ScoreTable rows={view[list]} label={heading} />
            ) : (
              <p class="muted">{_("No scores yet.")}</p>
            )}
            <a class="button not-embedded" href={link}>
              {invitation}
            </a>
          </section>
        ))}
      </div>
    </div>
  );
}
