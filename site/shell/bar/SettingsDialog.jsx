import { Button } from "../../ui/Button.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { Choice, Toggle } from "../../ui/fields.jsx";
import { framed } from "../host.js";
import { addressOf } from "../router.js";
import { post } from "../session.js";
import { setting, state } from "../state.js";
import { BackupButtons } from "./YourData.jsx";

const THEMES = [
  ["auto", "Automatic"],
  ["light", "Light"],
  ["dark", "Dark"],
];

/** @param {{name: string, label: string}} props */
export function Switch({ name, label }) {
  return (
    <Toggle
      label={label}
      checked={setting(name) === "on"}
      onChange={(on) => post("setting", { name, value: on ? "on" : "off" })}
    />
  );
}

/** @param {{onKeys: () => void, onClose: () => void}} props */
export function SettingsDialog({ onKeys, onClose }) {
  if (!state.frame) {
    return (
      <Dialog title="Settings" onClose={onClose}>
        <p>The settings will be here once the games have loaded.</p>
      </Dialog>
    );
  }
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Choice
        label="Theme"
        options={THEMES}
        value={setting("theme")}
        onChange={(value) => post("setting", { name: "theme", value })}
      />
      <div>
        <Switch name="sound" label="Sound" />
        <Switch name="digits" label="Digits on the labyrinth’s stones" />
        <Switch name="shortcuts" label="Single-key shortcuts" />
      </div>
      <div class="row">
        <Button icon="keys" onClick={onKeys}>
          List the keys
        </Button>
        {framed && (
          <a class="button" href={addressOf(state.query)} target="_blank" rel="noopener">
            Open in its own tab
          </a>
        )}
      </div>
      <h3>Your data</h3>
      <p class="muted">
        {framed
          ? "A browser keeps a frame’s games apart from a tab’s, and may clear them. Export to keep or move them."
          : "Games, scores, levels and notes stay in this browser. Export them to keep or move them."}
      </p>
      <div class="row">
        <BackupButtons />
        <a class="not-embedded" href="?page=data">
          See what is stored
        </a>
      </div>
      {state.offlineReady && <p class="muted">Ready for offline use.</p>}
    </Dialog>
  );
}
