import { useMemo, useState } from "preact/hooks";
import { addressOf } from "../../shell/router.js";
import { send } from "../../shell/session.js";
import { setting } from "../../shell/state.js";
import { Button, CopyButton, IconButton } from "../../ui/Button.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { FileButton } from "../../ui/FileButton.jsx";
import { TextField } from "../../ui/fields.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { Status } from "../../ui/Status.jsx";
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
        <h2 class="grows">Your levels</h2>
        <a class="button" href="?page=editor">
          <Icon name="plus" /> Make a level
        </a>
        <FileButton limit={LARGEST_LEVEL} multiple onFiles={(files) => send("import", { files })}>
          Import
        </FileButton>
      </div>
      <div class="row">
        <Status>
          {view.status ||
            (view.saved.length === 0 && (
              <span class="muted">None yet. Keep a level that you enjoyed, or make one.</span>
            ))}
        </Status>
        {view.canRestore && (
          <Button class="small" icon="undo" onClick={() => send("restore")} data-autofocus>
            Undo
          </Button>
        )}
      </div>
      {view.saved.length > 0 && <Shelf cards={view.saved} onOpen={setOpened} />}
      <h2>One idea each</h2>
      <Shelf cards={view.shipped} onOpen={setOpened} />
      {opened && <Options card={opened} onClose={() => setOpened(null)} />}
      {renaming && (
        <NameDialog
          title="Rename the level"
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
              <a href={`?${card.play}`} aria-label={`Play ${card.name}`}>
                {card.name}
              </a>
            </h3>
            <p class="muted">{card.idea}</p>
            <div class="row">
              <span class="tag">Par {card.par ?? "…"}</span>
              <IconButton icon="more" label={`Options for ${card.name}`} onClick={() => onOpen(card)} />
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
  const address = addressOf(card.play);
  /** @param {string} type */
  const closing = (type) => () => {
    onClose();
    send(type, { code: card.code });
  };
  return (
    <Dialog title={card.name} onClose={onClose}>
      <TextField label="This link holds the whole level" value={address} readOnly />
      <div class="level-options">
        <CopyButton class="primary" text={address} data-autofocus>
          Copy link
        </CopyButton>
        <Button icon="download" onClick={() => send("export", { code: card.code })}>
          Export
        </Button>
        <a class="button" href={`?${card.edit}`}>
          <Icon name="sliders" /> Edit a copy
        </a>
        {!card.idea && (
          <>
            <Button icon="edit" onClick={closing("ask_name")}>
              Rename
            </Button>
            <Button icon="trash" onClick={closing("delete")}>
              Delete
            </Button>
          </>
        )}
      </div>
    </Dialog>
  );
}
