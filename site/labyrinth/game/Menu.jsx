import { useState } from "preact/hooks";
import { addressOf } from "../../shell/address.js";
import { Switch } from "../../shell/bar/SettingsDialog.jsx";
import { send } from "../../shell/session.js";
import { Button } from "../../ui/Button.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { Choice, CopyField } from "../../ui/fields.jsx";
import { _ } from "../../wording/gettext.js";
import { NameDialog } from "../NameDialog.jsx";

const ALLOWANCES = [
  ["1", "Usual"],
  ["1.5", "× 1.5"],
  ["2", "× 2"],
  ["off", "No clock"],
];
const ELSEWHERE = [
  ["?game=labyrinth", _("Timed game")],
  ["?game=labyrinth&mode=practice", _("Practice")],
  ["?game=labyrinth&preview=off", _("Expert")],
  ["?game=labyrinth&mode=party", _("Party")],
  ["?game=labyrinth&mode=daily", _("Daily level")],
  ["?game=labyrinth&mode=tutorial", _("Tutorial")],
  ["?page=trainer", _("Product trainer")],
  ["?page=levels", _("Saved levels")],
  ["?page=scores", _("High scores")],
];
/** What cannot be taken back is asked about first. @type {Record<string, string[]>} */
const QUESTIONS = {
  stop: [_("End this game with the score as it stands?"), _("End the game")],
  new_game: [
    _("This game makes way for the new one. If it is to be handed in, do that first."),
    _("Start anew"),
  ],
};

/** @param {{view: import("../view.js").View, onKeep: () => void, onClose: () => void}} props */
export function Menu({ view, onKeep, onClose }) {
  const [asking, setAsking] = useState("");
  /** @param {string} type */
  const finishWith = (type) => () => {
    send(type);
    onClose();
  };
  if (asking) {
    return (
      <Dialog key="question" title={_("Are you sure?")} onClose={onClose}>
        <p>{QUESTIONS[asking][0]}</p>
        <div class="row">
          <Button class="primary" onClick={finishWith(asking)}>
            {QUESTIONS[asking][1]}
          </Button>
          <Button data-autofocus onClick={onClose}>
            {_("Keep this game")}
          </Button>
        </div>
      </Dialog>
    );
  }
  const over = view.stage === "over";
  return (
    <Dialog title={_("Game menu")} onClose={onClose}>
      {view.allowance !== null && !over && <Allowance value={view.allowance} />}
      <Switch name="digits" label={_("Digits on the stones")} />
      <div class="row">
        {view.canRetry && <Button onClick={finishWith("retry")}>{_("Restart level")}</Button>}
        {view.keep && <Button onClick={onKeep}>{_("Keep this level")}</Button>}
        {!over && <Button onClick={() => setAsking("stop")}>{_("End game")}</Button>}
        <Button onClick={() => setAsking("new_game")}>{_("New game")}</Button>
      </div>
      {!view.embedded && (
        <nav class="ways-to-play" aria-label={_("Other ways to play")}>
          {ELSEWHERE.map(([link, words]) => (
            <a key={link} href={link}>
              {words}
            </a>
          ))}
        </nav>
      )}
    </Dialog>
  );
}

/** @param {{value: string}} props */
export function Allowance({ value }) {
  return (
    <Choice
      label={_("Time allowed")}
      options={ALLOWANCES}
      value={value}
      onChange={(chosen) => send("allowance", { value: chosen })}
    />
  );
}

/** @param {{keep: {query: string, name: string}, onClose: () => void}} props */
export function KeepDialog({ keep, onClose }) {
  return (
    <NameDialog
      title={_("Keep this level")}
      name={keep.name}
      action={_("Keep")}
      onName={(name) => send("keep", { name })}
      onClose={onClose}
      beside={<a href="?page=levels">{_("Saved levels")}</a>}
    >
      <CopyField field={{ label: _("A link to this level"), rows: 3 }} text={addressOf(keep.query)} />
    </NameDialog>
  );
}
