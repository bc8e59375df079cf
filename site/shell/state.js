/** The one record that the page is drawn from. */

/**
 * @typedef {object} ClockView
 * @property {string} key
 * @property {string} game
 * @property {number} banked
 * @property {number | null} since
 * @property {number | null} alarm
 *
 * @typedef {object} Frame What the app last said to show.
 * @property {any} view
 * @property {string} route
 * @property {string} screen
 * @property {string} title
 * @property {string} problem
 * @property {ClockView | null} clock
 * @property {Record<string, string>} settings
 * @property {boolean} handsIn
 * @property {string} back
 * @property {number} visit
 */

export const state = {
  query: "",
  /** The query that the page was loaded with. */
  entry: "",
  /** Counts navigations, so that a late reply cannot redraw a screen that was left. */
  visit: 0,
  /** @type {Frame | null} */
  frame: null,
  /** @type {{text: string, label?: string, act?: () => void}[]} */
  notes: [],
  toast: "",
  resultCode: "",
  offlineReady: false,
};

/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {() => void} listener */
export function subscribe(listener) {
  listeners.add(listener);
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}

/** @param {string} name A key of `pygame_web.app.settings`. */
export function setting(name) {
  return state.frame?.settings[name] ?? "";
}
