import { useState } from "preact/hooks";
import { build } from "../runtime/build.js";
import { makeScorm, makeSingleFile } from "../runtime/packaging/downloads.js";
import { toast } from "../shell/messages.js";
import { Button } from "../ui/Button.jsx";
import { Toggle } from "../ui/fields.jsx";
import { download } from "../ui/files.js";
import { _ } from "../wording/gettext.js";

/** @param {{view: import("./Teach.jsx").TeachView, onAnswers: (on: boolean) => void}} props */
export function Downloads({ view, onAnswers }) {
  const [making, setMaking] = useState("");
  const [failure, setFailure] = useState("");
  if (build.kind !== "site") return null;
  /**
   * @param {string} filename
   * @param {() => Promise<Blob>} make
   */
  const offer = (filename, make) => async () => {
    setMaking(filename);
    setFailure("");
    try {
      download(filename, await make());
      toast(_("Made {filename}.", { filename }));
    } catch (error) {
      setFailure(/** @type {Error} */ (error).message);
    }
    setMaking("");
  };
  const answers = view.hints;
  const scorm = () => makeScorm({ answers, activity: view.frameQuery, title: view.name });
  const singleFile = () => makeSingleFile({ answers, activity: "" });
  return (
    <section class="card stack">
      <h3>{_("Or as a file")}</h3>
      <div class="row">
        <p class="grows">
          {view.scored
            ? _(
                "This activity for Moodle’s or Canvas’s gradebook, with completion and a score from 0 to 100.",
              )
            : _("A SCORM package needs a score, which only the two games have.")}
        </p>
        <Button
          icon="download"
          disabled={!view.scored || !!making}
          onClick={offer("nonsingular-scorm.zip", scorm)}
        >
          {_("SCORM package")}
        </Button>
      </div>
      <div class="row">
        <p class="grows">{_("Both games, to play from a disk with no network.")}</p>
        <Button icon="download" disabled={!!making} onClick={offer("nonsingular.html", singleFile)}>
          {_("One HTML file")}
        </Button>
      </div>
      {view.mayHint && (
        <Toggle label={_("Without answers")} checked={!answers} onChange={(on) => onAnswers(!on)} />
      )}
      <div aria-live="polite">
        {making && <p class="muted">{_("Putting {filename} together…", { filename: making })}</p>}
        {failure && <p class="problem">{failure}</p>}
      </div>
    </section>
  );
}
