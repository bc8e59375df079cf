import { useMemo, useState } from "preact/hooks";
import { addressOf } from "../../shell/address.js";
import { send } from "../../shell/session.js";
import { setting } from "../../shell/state.js";
import { Button, IconButton, LinkButton } from "../../ui/Button.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { FileButton } from "../../ui/FileButton.jsx";
import { CopyField } from "../../ui/fields.jsx";
import { Status } from "../../ui/Status.jsx";
import { _ } from "../../wording/gettext.js";
import { BoardCanvas } from "../board/Board.jsx";
import { NameDialog } from "../NameDialog.jsx";

/**
 * @typedef {object} Card
 * @property {string} name
 * @property {string} code
 * @property {string} idea
 * @property {import("../board/picture.js").Picture} picture
 * @property {number | null} par
 * @property {string} play
 * @property {string} edit
 */

const LARGEST_LEVEL = 1_000_000;

/** @param {{view: {saved: Card[], shipped: Card[], status: string, canRestore: boolean, renaming: string}}} props */
export function Screen({ view }) {
  const [opened, setOpened] = useState(/** @type {Card | null} */ (null));
  const renaming = view.saved.find((card) => card.code === view.renaming);
  return (
    <div class="page stack levels">
      <div class="row">
        <h2 class="grows">{_("Your levels")}</h2>
        <LinkButton icon="plus" href="?page=editor">
          {_("Make a level")}
        </LinkButton>
        <FileButton limit={LARGEST_LEVEL} multiple onFiles={(files) => send("import", { files })}>
          {_("Import")}
        </FileButton>
      </div>
      <div class="row">
        <Status>
          {view.status ||
            (view.saved.length === 0 && (
              <span class="muted">{_("None yet. Keep a level that you enjoyed, or make one.")}</span>
            ))}
        </Status>
        {view.canRestore && (
          <Button class="small" icon="undo" onClick={() => send("restore")} data-autofocus>
            {_("Undo")}
          </Button>
        )}
      </div>
      {view.saved.length > 0 && <Shelf cards={view.saved} onOpen={setOpened} />}
      <h2>{_("One idea each")}</h2>
      <Shelf cards={view.shipped} onOpen={setOpened} />
      {opened && <Options card={opened} onClose={() => setOpened(null)} />}
      {renaming && (
        <NameDialog
          title={_("Rename the level")}
          name={renaming.name}
          onName={(name) => send("rename", { name })}
          onClose={() => send("ask_name", { code: "" })}
        />
      )}
    </div>
  );
}

/** @param {{cards: Card[], onOpen: (card: Card) => void}} props */
function Shelf({ cards, onOpen }) {
  return (
    <ul class="shelf">
      {cards.map((card) => (
        <li key={card.code} class="card">
          <Thumbnail card={card} />
          <div>
            <h3>
              <a href={`?${card.play}`} aria-label={_("Play {name}", { name: card.name })}>
                {card.name}
              </a>
            </h3>
            <p class="muted">{card.idea}</p>
            <div class="row">
              <span class="tag">{_("Par {par}", { par: card.par ?? "…" })}</span>
              <IconButton
                icon="more"
                label={_("Options for {name}", { name: card.name })}
                onClick={() => onOpen(card)}
              />
            </div>
          </div>
        </li>
      ))}
    </ul>
  );
}

/** Painted once, not whenever the page is redrawn. @param {{card: Card}} props */
function Thumbnail({ card }) {
  return useMemo(() => <BoardCanvas picture={card.picture} />, [card.code, setting("digits")]);
}

/** @param {{card: Card, onClose: () => void}} props */
function Options({ card, onClose }) {
  const field = { label: _("This link holds the whole level"), class: "" };
  /** @param {string} type */
  const closing = (type) => () => {
    onClose();
    send(type, { code: card.code });
  };
  return (
    <Dialog title={card.name} onClose={onClose}>
      <CopyField
        field={field}
        text={addressOf(card.play)}
        layout="level-options"
        class="primary"
        data-autofocus
      >
        <Button icon="download" onClick={() => send("export", { code: card.code })}>
          {_("Export")}
        </Button>
        <LinkButton icon="sliders" href={`?${card.edit}`}>
          {_("Edit a copy")}
        </LinkButton>
        {!card.idea && (
          <>
            <Button icon="edit" onClick={closing("ask_name")}>
              {_("Rename")}
            </Button>
            <Button icon="trash" onClick={closing("delete")}>
              {_("Delete")}
            </Button>
          </>
        )}
      </CopyField>
    </Dialog>
  );
}
