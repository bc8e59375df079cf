import { Button } from "../../ui/Button.jsx";
import { FileButton } from "../../ui/FileButton.jsx";
import { Problem } from "../../ui/Status.jsx";
import { _ } from "../../wording/gettext.js";
import { post, send } from "../session.js";

const LARGEST_BACKUP = 20_000_000;

export function BackupButtons() {
  return (
    <>
      <Button icon="download" onClick={() => post("export_data")}>
        {_("Export")}
      </Button>
      <FileButton limit={LARGEST_BACKUP} onFiles={([file]) => post("import_data", { file })}>
        {_("Import")}
      </FileButton>
    </>
  );
}

/**
 * @typedef {{id: string, what: string, why: string, usable: boolean}} Aside
 * @param {{view: {counts: [string, number][], aside: Aside[]}}} props
 */
export function Screen({ view }) {
  return (
    <div class="page narrow stack">
      <p class="lead">
        {_(
          "Everything stays in this browser: there is no account and no server. Export it as one file " +
            "to keep it, or to carry it to another device. An import adds to what is here.",
        )}
      </p>
      <div class="row">
        <BackupButtons />
      </div>
      <Problem />
      <section class="card stack">
        <h2>{_("Stored here")}</h2>
        {view.counts.length === 0 && <p class="muted">{_("Nothing yet.")}</p>}
        {view.counts.length > 0 && (
          <table>
            <tbody>
              {view.counts.map(([noun, count]) => (
                <tr key={noun}>
                  <th scope="row">{noun}</th>
                  <td class="number">{count}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </section>
      {view.aside.length > 0 && (
        <section class="card stack">
          <h2>{_("Set aside")}</h2>
          <p class="muted">{_("These are kept as they were, and are part of every export.")}</p>
          {view.aside.map(({ id, what, why, usable }) => (
            <div class="row" key={id}>
              <p class="grows">
                <strong>{what}</strong> {why}
              </p>
              {usable && <Button onClick={() => send("swap", { id })}>{_("Use this copy")}</Button>}
              <Button onClick={() => send("save_copy", { id })}>{_("Download")}</Button>
            </div>
          ))}
        </section>
      )}
    </div>
  );
}
