import { useState } from "preact/hooks";
import { addressOf } from "../shell/router.js";
import { Button, CopyButton } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { Choice, CodeField } from "../ui/fields.jsx";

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

/** @param {{query: string, onClose: () => void}} props */
export function ShareDialog({ query, onClose }) {
  const address = addressOf(query);
  return (
    <Dialog title="Share this game" onClose={onClose}>
      <CodeField label="This link opens the same board, after the same moves" rows={4} value={address} />
      <CopyButton class="primary" text={address} data-autofocus>
        Copy the link
      </CopyButton>
    </Dialog>
  );
}

/** @param {{rows: import("./views.js").TallyRow[], onClose: () => void}} props */
export function TalliesDialog({ rows, onClose }) {
  return (
    <Dialog title="Wins for each rule set" wide={rows.length > 0} onClose={onClose}>
      {rows.length ? (
        <table>
          <thead>
            <tr>
              <th scope="col">Rules and players</th>
              <th scope="col" class="number">
                1‑placer
              </th>
              <th scope="col" class="number">
                0‑placer
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ rules, players, wins }) => (
              <tr key={rules + players}>
                <th scope="row">
                  {rules}
                  <div class="muted">{players}</div>
                </th>
                <td class="number">{wins.one}</td>
                <td class="number">{wins.zero}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p>No game has been counted yet.</p>
      )}
      <p class="muted">Set-up positions, linked games and second tries are not counted.</p>
    </Dialog>
  );
}
