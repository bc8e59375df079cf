import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../../ui/Dialog.jsx";
import { SCREENS } from "../screens.js";

const EVERYWHERE = [
  ["Tab", "Go to the next control"],
  ["Esc", "Close a dialog"],
  ["?", "Show this list"],
];

/**
 * Shows a copy of a rules page, so that the game stays open behind it.
 * @param {{page: string, onClose: () => void}} props
 */
export function RulesDialog({ page, onClose }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const rules = document.querySelector(`[data-prose="${page}"] .rules`);
    if (rules) holder.current?.replaceChildren(rules.cloneNode(true));
  }, [page]);
  return (
    <Dialog title="Rules" wide onClose={onClose}>
      <div class="prose" ref={holder} />
    </Dialog>
  );
}

/** @param {{screen: string, onClose: () => void}} props */
export function KeysDialog({ screen, onClose }) {
  const own = SCREENS[screen].keys ?? [];
  return (
    <Dialog title="Keys" wide={own.length > 8} onClose={onClose}>
      <dl class="key-list">
        {[...own, ...EVERYWHERE].map(([keys, meaning]) => (
          <div key={meaning}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
