import { grouped } from "./view.js";

/** @typedef {import("./view.js").ScoreRow} ScoreRow */

/** @param {{rows: ScoreRow[], label: string, own?: string}} props */
export function ScoreTable({ rows, label, own }) {
  return (
    <table class="score-table" aria-label={label}>
      <thead>
        <tr>
          <th class="number">Rank</th>
          <th>Name</th>
          <th class="number">Level</th>
          <th class="number">Score</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, rank, name, score, level, date, tags }) => (
          <tr key={id} aria-current={id === own || undefined}>
            <td class="number">{rank}</td>
            <th scope="row">
              <bdi>{name || "No name"}</bdi>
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
      </tbody>
    </table>
  );
}

const LISTS = /** @type {const} */ ([
  ["standard", "With the preview", "?game=labyrinth", "Play the timed game"],
  ["expert", "Expert", "?game=labyrinth&preview=off", "Play without the preview"],
]);

/** @param {{view: {standard: ScoreRow[], expert: ScoreRow[]}}} props */
export function Screen({ view }) {
  return (
    <div class="page stack">
      <p class="lead">Timed games of Matrix Labyrinth in this browser.</p>
      <div class="score-lists">
        {LISTS.map(([list, heading, link, invitation]) => (
          <section key={list} class="card stack">
            <h2>{heading}</h2>
            {view[list].length ? (
              <ScoreTable rows={view[list]} label={heading} />
            ) : (
              <p class="muted">No scores yet.</p>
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
