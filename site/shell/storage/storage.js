/** localStorage, with what it refuses kept in memory, so that play goes on where it is blocked or full. */

import { state, update } from "../state.js";
import { asLines } from "./lines.js";
import { currentGuest, guestOf, PREFIX, prefixOf } from "./people.js";

let person = currentGuest();
/** That person's part of localStorage, as this tab last saw it. @type {Map<string, string>} */
let stored = new Map();
/** Changes that have not reached it. Null is a removal. @type {Map<string, string | null>} */
const unsaved = new Map();
/** Keys that stay as they are until all else is saved, since what is to replace their value is not. */
const held = new Set();
let blocked = false;
let stale = true;
/** All of it as Python takes it, until any of it changes. @type {ReturnType<typeof asLines> | undefined} */
let packed;

/** @param {string} appKey */
const storedKey = (appKey, owner = person) => prefixOf(owner) + appKey.slice(PREFIX.length);
/** @param {string} key */
const appKey = (key, owner = person) => PREFIX + key.slice(prefixOf(owner).length);

export const whoseStore = () => person;

/** @param {string} other */
export function useStoreOf(other) {
  person = other;
  stored = readAll(person) ?? new Map();
  stale = false;
  packed = undefined;
}

/** @param {() => void} wake Called when another tab may have changed something that is on show. */
export function watchStorage(wake) {
  /** @param {Event & {key?: string | null, persisted?: boolean}} event */
  const notice = ({ key, persisted }) => {
    // A page that has just loaded has missed nothing.
    if (persisted === false) return;
    stale = true;
    // A running clock is written each second. Unless it is ours, it can wait for the next event.
    const isClock = key?.startsWith(storedKey(`${PREFIX}clock:`));
    if (!isClock || key === storedKey(state.frame?.clock?.key ?? "")) wake();
  };
  // A page that was frozen has missed its `storage` events.
  for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, notice);
}

function allKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    blocked = true;
    return undefined;
  }
}

/** @param {string} owner */
function readAll(owner) {
  const prefix = prefixOf(owner);
  const keys = allKeys()?.filter((key) => key.startsWith(prefix));
  return keys && new Map(keys.map((key) => [key, localStorage.getItem(key) ?? ""]));
}

/** What other tabs have changed since the last call. An event's own `newValue` may be out of date. */
export function takeChanges() {
  if (!stale) return {};
  const before = stored;
  stored = readAll(person) ?? stored;
  stale = false;
  const keys = [...before.keys(), ...stored.keys()].filter((key) => before.get(key) !== stored.get(key));
  for (const key of keys) unsaved.delete(key);
  if (keys.length) packed = undefined;
  return Object.fromEntries(keys.map((key) => [appKey(key), stored.get(key) ?? null]));
}

/** One value, which may be wanted before all have been read. @param {string} key */
export function storedText(key) {
  try {
    return unsaved.get(storedKey(key)) ?? localStorage.getItem(storedKey(key));
  } catch {
    return null;
  }
}

/** @returns {Record<string, string>} */
export function storedTexts(owner = person) {
  if (owner === person) takeChanges();
  const prefix = prefixOf(owner);
  const latest = new Map([...(owner === person ? stored : (readAll(owner) ?? [])), ...unsaved]);
  /** @type {Record<string, string>} */
  const texts = {};
  for (const [key, text] of latest)
    if (text !== null && key.startsWith(prefix)) texts[appKey(key, owner)] = text;
  return texts;
}

export function packStore() {
  takeChanges();
  packed ??= asLines(storedTexts());
  return packed;
}

/** Everyone who has a store here, apart from the students of a course. */
export const guests = () => [
  ...new Set([...(allKeys() ?? []), ...unsaved.keys()].flatMap((key) => guestOf(key) ?? [])),
];

/** @param {[string, string | null]} change */
function write([key, text]) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    return false;
  }
  if (text === null) stored.delete(key);
  else if (key.startsWith(prefixOf(person))) stored.set(key, text);
  unsaved.delete(key);
  return true;
}

// Returns whether it reached lasting storage.
/** @type {(key: string, text: string | null, hold?: boolean, owner?: string) => boolean} */
export const store = (name, text, hold = false, owner = person) => {
  const key = storedKey(name, owner);
  unsaved.set(key, text);
  packed = undefined;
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
