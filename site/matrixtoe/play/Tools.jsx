/** The buttons under the game. The rarer ones are in a dialog, and on a phone so are the aids. */

import { useState } from "preact/hooks";
import { addressOf } from "../../shell/address.js";
import { send, sends } from "../../shell/session.js";
import { Button, IconButton, LinkButton } from "../../ui/Button.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { CopyField } from "../../ui/fields.jsx";
import { useKeys } from "../../ui/keys.js";
import { _ } from "../../wording/gettext.js";
import { RulesForm } from "../RulesForm.jsx";
import { TalliesDialog } from "./TalliesDialog.jsx";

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
      label: _("Analysis"),
      icon: "bulb",
      key: "a",
      shown: view.hints && !winner,
      act: sends("analysis"),
      pressed: analysing,
    },
    {
      label: _("Terms and lines"),
      icon: "eye",
      key: "l",
      shown: view.hasOverlay,
      act: sends("overlay"),
      pressed: !!view.overlay,
    },
  ];
  /** @type {Record<string, Tool[]>} */
  const groups = {
    [_("Explore")]: [
      ...aids,
      { label: _("Set up a position"), icon: "edit", shown: view.setUp, href: `?${view.setUp}` },
      { label: _("Investigation"), icon: "book", shown: settings, href: "?page=investigation" },
    ],
    [_("Keep")]: [
      { label: _("Share"), icon: "link", shown: true, act: open("share") },
      { label: _("Tallies"), icon: "list", shown: true, act: () => send("tallies", { open: true }) },
      { label: _("The link’s game"), icon: "restart", shown: view.canRestart, act: sends("restart") },
    ],
    [_("Play by words")]: [
      { label: _("Read the board"), icon: "play", key: "b", shown: true, act: sends("read_board") },
      { label: _("Read the state"), icon: "play", key: "s", shown: true, act: sends("read_state") },
      { label: _("Type a move"), icon: "keys", key: "t", shown: !winner, act: onType },
    ],
  };
  const tools = Object.values(groups).flat().filter(isShown);
  useKeys({
    ...Object.fromEntries(tools.flatMap(({ key, act }) => (key ? [[key, act]] : []))),
    u: sends("undo"),
    "Ctrl+z": sends("undo"),
    "Shift+u": sends("redo"),
    "Ctrl+y": sends("redo"),
    "Ctrl+Shift+z": sends("redo"),
    r: !!winner && sends("rematch"),
    n: !!settings && open("new"),
  });

  return (
    <div class="toe-tools">
      <ToolList class="toe-aids" tools={aids} />
      <div class="toe-main-tools">
        <IconButton icon="undo" label={_("Undo")} disabled={!view.canUndo} onClick={sends("undo")} />
        <IconButton icon="redo" label={_("Redo")} disabled={!view.canRedo} onClick={sends("redo")} />
        <Button class={winner ? "primary" : ""} onClick={sends("rematch")}>
          {_("Rematch")}
        </Button>
        {settings && <Button onClick={open("new")}>{_("New game")}</Button>}
        <IconButton icon="more" label={_("More")} onClick={open("more")} />
      </div>
      {dialog === "more" && (
        <Dialog title={_("More")} onClose={close}>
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
          title={_("New game")}
          action={_("Start")}
          settings={settings}
          hints={view.hints}
          onDone={(chosen) => send("new_game", chosen)}
          onClose={close}
        />
      )}
      {dialog === "share" && (
        <Dialog title={_("Share this game")} onClose={close}>
          <CopyField
            field={{ label: _("This link opens the same board, after the same moves"), rows: 4 }}
            text={addressOf(view.share)}
            action={_("Copy the link")}
            layout="stack"
            class="primary"
            data-autofocus
          />
        </Dialog>
      )}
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
          <LinkButton key={label} class="quiet" icon={icon} href={href}>
            {label}
          </LinkButton>
        ) : (
          <Button key={label} class="quiet" icon={icon} pressed={pressed} onClick={() => use(act)}>
            {label}
          </Button>
        ),
      )}
    </div>
  );
}
