/** The buttons under the game. The rarer ones are in a dialog, and on a phone so are the aids. */

import { useState } from "preact/hooks";
import { send } from "../../shell/session.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { useKeys } from "../../ui/keys.js";
import { RulesForm, ShareDialog, TalliesDialog } from "../RulesForm.jsx";

/**
 * @typedef {object} Tool
 * @property {string} label
 * @property {import("../../ui/Icon.jsx").IconName} icon
 * @property {unknown} shown
 * @property {string} [key]
 * @property {() => void} [act]
 * @property {string} [href]
 * @property {boolean} [pressed]
 */

/** @param {string} type */
const event = (type) => () => send(type);

/** @param {Tool} tool */
const isShown = (tool) => tool.shown;

/** @param {{view: import("../views.js").PlayView, onType: () => void}} props */
export function Tools({ view, onType }) {
  const [dialog, setDialog] = useState("");
  const close = () => setDialog("");
  /** @param {string} name */
  const open = (name) => () => setDialog(name);
  const { settings, winner } = view;
  const analysing = view.analysis !== null;

  /** @type {Tool[]} */
  const aids = [
    {
      label: "Analysis",
      icon: "bulb",
      key: "a",
      shown: view.hints && !winner,
      act: event("analysis"),
      pressed: analysing,
    },
    {
      label: "Terms and lines",
      icon: "eye",
      key: "l",
      shown: view.hasOverlay,
      act: event("overlay"),
      pressed: !!view.overlay,
    },
  ];
  /** @type {Record<string, Tool[]>} */
  const groups = {
    Explore: [
      ...aids,
      { label: "Set up a position", icon: "edit", shown: view.setUp, href: `?${view.setUp}` },
      { label: "Investigation", icon: "book", shown: settings, href: "?page=investigation" },
    ],
    Keep: [
      { label: "Share", icon: "link", shown: true, act: open("share") },
      { label: "Tallies", icon: "list", shown: true, act: () => send("tallies", { open: true }) },
      { label: "The link’s game", icon: "restart", shown: view.canRestart, act: event("restart") },
    ],
    "Play by words": [
      { label: "Read the board", icon: "play", key: "b", shown: true, act: event("read_board") },
      { label: "Read the state", icon: "play", key: "s", shown: true, act: event("read_state") },
      { label: "Type a move", icon: "keys", key: "t", shown: !winner, act: onType },
    ],
  };
  const tools = Object.values(groups).flat().filter(isShown);
  useKeys({
    ...Object.fromEntries(tools.flatMap(({ key, act }) => (key ? [[key, act]] : []))),
    u: event("undo"),
    "Ctrl+z": event("undo"),
    "Shift+u": event("redo"),
    "Ctrl+y": event("redo"),
    "Ctrl+Shift+z": event("redo"),
    r: !!winner && event("rematch"),
    n: !!settings && open("new"),
  });

  return (
    <div class="toe-tools">
      <ToolList class="toe-aids" tools={aids} />
      <div class="toe-main-tools">
        <IconButton icon="undo" label="Undo" disabled={!view.canUndo} onClick={event("undo")} />
        <IconButton icon="redo" label="Redo" disabled={!view.canRedo} onClick={event("redo")} />
        <Button class={winner ? "primary" : ""} onClick={event("rematch")}>
          Rematch
        </Button>
        {settings && <Button onClick={open("new")}>New game</Button>}
        <IconButton icon="more" label="More" onClick={open("more")} />
      </div>
      {dialog === "more" && (
        <Dialog title="More" onClose={close}>
          {Object.entries(groups)
            .filter(([, group]) => group.some(isShown))
            .map(([title, group]) => (
              <section key={title} class="toe-menu">
                <h3>{title}</h3>
                <ToolList tools={group} onUse={close} />
              </section>
            ))}
        </Dialog>
      )}
      {dialog === "new" && settings && (
        <RulesForm
          title="New game"
          action="Start"
          settings={settings}
          hints={view.hints}
          onDone={(chosen) => send("new_game", chosen)}
          onClose={close}
        />
      )}
      {dialog === "share" && <ShareDialog query={view.share} onClose={close} />}
      {view.tallies && <TalliesDialog rows={view.tallies} onClose={() => send("tallies", { open: false })} />}
    </div>
  );
}

/** @param {{tools: Tool[], class?: string, onUse?: () => void}} props */
function ToolList({ tools, class: look, onUse }) {
  /** @param {Tool["act"]} act */
  const use = (act) => {
    if (!onUse) return act?.();
    onUse();
    // The dialog has to close and give the focus back before a tool can take it.
    setTimeout(() => act?.());
  };
  return (
    <div class={look}>
      {tools.filter(isShown).map(({ label, icon, act, href, pressed }) =>
        href ? (
          <a key={label} class="button quiet" href={href}>
            <Icon name={icon} />
            {label}
          </a>
        ) : (
          <Button key={label} class="quiet" icon={icon} pressed={pressed} onClick={() => use(act)}>
            {label}
          </Button>
        ),
      )}
    </div>
  );
}
