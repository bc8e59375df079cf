import { useState } from "preact/hooks";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { Choice } from "../ui/fields.jsx";

/** @typedef {import("./views.js").Settings} Settings */

/** Each setting's label, and the words for its values. @type {Record<string, [string, Record<string, string>]>} */
const FIELDS = {
  opponent: ["Opponent", { human: "A person", easy: "Easy", medium: "Medium", perfect: "Perfect" }],
  side: ["You are the", { one: "1-placer", zero: "0-placer" }],
  size: ["Size", Object.fromEntries([..."2345678"].map((size) => [size, size]))],
  first: ["Who starts", { coin: "Coin flip", one: "1-placer", zero: "0-placer" }],
  entries: ["The 1-placer writes", { ones: "Ones", any: "Any number" }],
  goal: ["The 1-placer wants", { standard: "Nonsingular", reversed: "Singular" }],
  opening: ["The starter opens with", { 1: "One entry", 2: "Two entries" }],
};

/**
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.action
 * @param {Settings} props.settings
 * @param {boolean} props.hints
 * @param {(settings: Settings) => void} props.onDone
 * @param {() => void} props.onClose
 */
export function RulesForm({ title, action, settings, hints, onDone, onClose }) {
  const [chosen, setChosen] = useState(settings);
  const shown = Object.entries(FIELDS).filter(([name]) => name !== "side" || chosen.opponent !== "human");
  const done = () => {
    onClose();
    onDone(chosen);
  };
  return (
    <Dialog title={title} wide onClose={onClose}>
      <div class="toe-form">
        {shown.map(([name, [label, values]]) => (
          <Choice
            key={name}
            label={label}
            options={Object.entries(values).filter(([value]) => hints || value !== "perfect")}
            value={chosen[name]}
            onChange={(value) => setChosen((before) => ({ ...before, [name]: value }))}
          />
        ))}
        <Button class="primary" icon="play" onClick={done}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
