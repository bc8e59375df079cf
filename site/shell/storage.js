/** localStorage with a copy in memory, so that play goes on where storage throws or is full. */

import { _ } from "../wording/gettext.js";
import { note } from "./messages.js";

const PREFIX = "nonsingular:";

/** @type {Map<string, string>} */
const memory = new Map();
/** Keys whose value could not be copied aside, and so must never be written over. */
const untouchable = new Set();
let warned = false;

function warn() {
  if (warned) return;
  warned = true;
  note(
    _(
      "Nothing is being saved: this browser’s storage is blocked or full. To keep your work, export it from Settings.",
    ),
  );
}

/** @param {(changes: Record<string, string | null>) => void} onChange Told of other tabs' writes. */
export function openStorage(onChange) {
  /** @param {Record<string, string | null>} changes */
  const follow = (changes) => {
    for (const [key, text] of Object.entries(changes)) remember(key, text);
    onChange(changes);
  };
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) remember(key, localStorage.getItem(key));
    }
  } catch {
    warn();
  }
  addEventListener("storage", ({ key, newValue, storageArea }) => {
    if (storageArea !== localStorage) return;
    if (key === null) follow(Object.fromEntries([...memory.keys()].map((each) => [each, null])));
    // Another tab's clock is written each second, and should not wake Python here.
    else if (key.startsWith(`${PREFIX}clock:`)) remember(key, newValue);
    else if (key.startsWith(PREFIX)) follow({ [key]: newValue });
  });
}

export function storedTexts() {
  return Object.fromEntries(memory);
}

export function storedClocks() {
  return Object.fromEntries([...memory].filter(([key]) => key.startsWith(`${PREFIX}clock:`)));
}

/**
 * @param {string} key
 * @param {string | null} text
 */
function remember(key, text) {
  if (text === null) memory.delete(key);
  else memory.set(key, text);
}

/**
 * @param {string} key
 * @param {string | null} text Null removes the key.
 * @returns {boolean} Whether it reached lasting storage.
 */
export function store(key, text) {
  remember(key, text);
  if (untouchable.has(key)) return false;
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    warn();
    return false;
  }
}

/**
 * @param {string} key
 * @param {string} to
 * @param {string} text
 */
export function move(key, to, text) {
  if (!store(to, text)) untouchable.add(key);
  store(key, null);
}
