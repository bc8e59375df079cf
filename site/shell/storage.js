/** localStorage, with what it refuses kept in memory, so that play goes on where it is blocked or full. */

import { state, update } from "./state.js";

const PREFIX = "nonsingular:";

/** localStorage as this tab last saw it. @type {Map<string, string>} */
let stored = new Map();
/** Changes that have not reached it. Null is a removal. @type {Map<string, string | null>} */
const unsaved = new Map();
/** Keys that stay as they are until all else is saved, since what is to replace their value is not. */
const held = new Set();
let blocked = false;
let stale = true;

/** @param {() => void} wake Called when another tab may have changed something that is on show. */
export function watchStorage(wake) {
  /** @param {Event & {key?: string | null}} event */
  const notice = ({ key }) => {
    stale = true;
    // A running clock is written each second. Unless it is ours, it can wait for the next event.
    if (!key?.startsWith(`${PREFIX}clock:`) || key === state.frame?.clock?.key) wake();
  };
  // A page that was frozen has missed its `storage` events.
  for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, notice);
}

function readAll() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return new Map(keys.map((key) => [key, localStorage.getItem(key) ?? ""]));
  } catch {
    blocked = true;
    return stored;
  }
}

/** What other tabs have changed since the last call. An event's own `newValue` may be out of date. */
export function takeChanges() {
  if (!stale) return {};
  const before = stored;
  stored = readAll();
  stale = false;
  const keys = [...before.keys(), ...stored.keys()].filter((key) => before.get(key) !== stored.get(key));
  for (const key of keys) unsaved.delete(key);
  return Object.fromEntries(keys.map((key) => [key, stored.get(key) ?? null]));
}

/** @returns {Record<string, string>} */
export function storedTexts() {
  takeChanges();
  const latest = [...new Map([...stored, ...unsaved])];
  return Object.fromEntries(latest.flatMap(([key, text]) => (text === null ? [] : [[key, text]])));
}

/** @param {[string, string | null]} change */
function write([key, text]) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    return false;
  }
  if (text === null) stored.delete(key);
  else stored.set(key, text);
  unsaved.delete(key);
  return true;
}

// Returns whether it reached lasting storage.
/** @type {(key: string, text: string | null, hold?: boolean) => boolean} */
export const store = (key, text, hold = false) => {
  unsaved.set(key, text);
  if (hold) held.add(key);
  return !held.has(key) && write([key, text]);
};

/** Tries again with what is unsaved, and keeps the sign that says so up to date. */
export function catchUp() {
  /** What is held waits for the rest, and a removal for every write. @param {[string, string | null]} change */
  const turn = ([key, text]) => (!held.has(key) ? 0 : text === null ? 2 : 1);
  if ([...unsaved].sort((one, other) => turn(one) - turn(other)).every(write)) held.clear();
  const saving = !blocked && unsaved.size === 0;
  if (saving !== state.saving) update({ saving });
}
