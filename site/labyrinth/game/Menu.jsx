import { useState } from "preact/hooks";
import { Switch } from "../../shell/bar/SettingsDialog.jsx";
import { addressOf } from "../../shell/router.js";
import { send } from "../../shell/session.js";
import { Button, CopyButton } from "../../ui/Button.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { Choice, CodeField, TextField } from "../../ui/fields.jsx";

const ALLOWANCES = [
  ["1", "Usual"],
  ["1.5", "× 1.5"],
  ["2", "× 2"],
  ["off", "No clock"],
];
const ELSEWHERE = [
  ["?game=labyrinth", "Timed game"],
  ["?game=labyrinth&mode=practice", "Practice"],
  ["?game=labyrinth&preview=off", "Expert"],
  ["?game=labyrinth&mode=party", "Party"],
  ["?game=labyrinth&mode=daily", "Daily level"],
  ["?game=labyrinth&mode=tutorial", "Tutorial"],
  ["?page=trainer", "Product trainer"],
  ["?page=levels", "Saved levels"],
  ["?page=scores", "High scores"],
];
/** What cannot be taken back is asked about first. @type {Record<string, string[]>} */
const QUESTIONS = {
  stop: ["End this game with the score as it stands?", "End the game"],
  new_game: ["This game makes way for the new one. If it is to be handed in, do that first.", "Start anew"],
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
      <Dialog key="question" title="Are you sure?" onClose={onClose}>
        <p>{QUESTIONS[asking][0]}</p>
        <div class="row">
          <Button class="primary" onClick={finishWith(asking)}>
            {QUESTIONS[asking][1]}
          </Button>
          <Button data-autofocus onClick={onClose}>
            Keep this game
          </Button>
        </div>
      </Dialog>
    );
  }
  const over = view.stage === "over";
  return (
    <Dialog title="Game menu" onClose={onClose}>
      {view.allowance !== null && !over && <Allowance value={view.allowance} />}
      <Switch name="digits" label="Digits on the stones" />
      <div class="row">
        {view.canRetry && <Button onClick={finishWith("retry")}>Restart level</Button>}
        {view.keep && <Button onClick={onKeep}>Keep this level</Button>}
        {!over && <Button onClick={() => setAsking("stop")}>End game</Button>}
        <Button onClick={() => setAsking("new_game")}>New game</Button>
      </div>
      {!view.embedded && (
        <nav class="ways-to-play" aria-label="Other ways to play">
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
      label="Time allowed"
      options={ALLOWANCES}
      value={value}
      onChange={(chosen) => send("allowance", { value: chosen })}
    />
  );
}

/** @param {{keep: {query: string, name: string}, onClose: () => void}} props */
export function KeepDialog({ keep, onClose }) {
  const [name, setName] = useState(keep.name);
  const save = () => send("keep", { name });
  return (
    <Dialog title="Keep this level" onClose={onClose}>
      <TextField label="Name" value={name} onInput={setName} onEnter={save} data-autofocus />
      <div class="row">
        <Button class="primary" onClick={save}>
          Keep
        </Button>
        <a href="?page=levels">Saved levels</a>
      </div>
      <CodeField label="A link to this level" rows={3} value={addressOf(keep.query)} />
      <div class="row">
        <CopyButton text={addressOf(keep.query)}>Copy link</CopyButton>
      </div>
    </Dialog>
  );
}
