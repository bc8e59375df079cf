import { useState } from "preact/hooks";
import { send } from "../../shell/session.js";
import { Button } from "../../ui/Button.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { Choice, Select, TextField, Toggle } from "../../ui/fields.jsx";
import { _ } from "../../wording/gettext.js";

const KINDS = [
  ["human", "A person"],
  ["easy", "Computer, easy"],
  ["strong", "Computer, strong"],
];
const MINUTES = ["5", "10", "15", "20", "30"];

/** @param {(string | number)[]} values */
const plain = (values) => values.map((value) => [String(value), String(value)]);

/** @param {{view: import("../view.js").View, onClose: () => void}} props */
export function PlayersDialog({ view, onClose }) {
  const given = view.settings ?? {};
  const [settings, setSettings] = useState(given);
  const [names, setNames] = useState([0, 1, 2, 3].map((seat) => view.names?.[seat] ?? ""));
  /** @param {string} name */
  const bound = (name) => ({
    value: settings[name],
    onChange: (/** @type {string} */ value) => setSettings({ ...settings, [name]: value }),
  });
  const changed = Object.keys(given).some((name) => settings[name] !== given[name]);
  const minutes = [...new Set([...MINUTES, given.minutes])].filter(Boolean);
  const apply = () => {
    send("players", { names, settings });
    onClose();
  };
  return (
    <Dialog title={_("Players")} onClose={onClose}>
      {!view.embedded && <Choice label="How many" options={plain([2, 3, 4])} {...bound("players")} />}
      {names.slice(0, Number(settings.players)).map((name, seat) => (
        <div class="seat-fields" key={seat}>
          <TextField
            label={_("Name {seat}", { seat: seat + 1 })}
            maxLength={20}
            value={name}
            onInput={(typed) => setNames(names.map((each, other) => (other === seat ? typed : each)))}
            onEnter={apply}
          />
          {!view.embedded && (
            <Select label={`Pawn ${seat + 1} is`} options={KINDS} {...bound(`seat${seat + 1}`)} />
          )}
        </div>
      ))}
      {!view.embedded && (
        <details>
          <summary>{_("Items, multiplications, pushes and clock")}</summary>
          <div class="pair">
            <Choice label="Items" options={plain([12, 15, 18])} {...bound("items")} />
            <Choice label="Multiplications a turn" options={plain([2, 3, 4])} {...bound("multiplications")} />
            <Select label="Pushes each" options={plain([...Array(10).keys()])} {...bound("pushes")} />
            <Select
              label="Clock"
              options={[["", "None"], ...minutes.map((count) => [count, `${count} min`])]}
              {...bound("minutes")}
            />
            <Toggle
              label="Preview products"
              checked={settings.preview === "on"}
              onChange={(on) => bound("preview").onChange(on ? "on" : "off")}
            />
          </div>
        </details>
      )}
      <div class="row">
        <Button class="primary" onClick={apply}>
          {changed ? _("Play with these settings") : _("Save the names")}
        </Button>
      </div>
    </Dialog>
  );
}
