/** Screens are queries on one document. */

import { addressOf, addressQuery, parameter } from "./address.js";
import { followClock, saveClock } from "./clock.js";
import { framed } from "./host.js";
import { post } from "./session.js";
import { state, update } from "./state.js";
import { storedClocks } from "./storage.js";

/** A teacher's choices hold on every page that is reached from their link. */
const CARRIED = ["hints", "embed", "theme"];

export function startRouter() {
  state.query = addressQuery();
  state.entry = state.query;
  addEventListener("popstate", () => {
    if (addressQuery() !== state.query) open(addressQuery());
  });
  addEventListener("click", (event) => {
    const anchor = /** @type {Element} */ (event.target).closest?.('a[href^="?"]');
    if (!anchor || event.defaultPrevented) return;
    const query = carried(anchor.getAttribute("href")?.slice(1) ?? "");
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || anchor.hasAttribute("target");
    if (elsewhere) return anchor.setAttribute("href", `?${query}`);
    event.preventDefault();
    navigate(query);
  });
}

/** @param {string} query */
function carried(query) {
  const kept = CARRIED.filter((name) => parameter(name) && !parameter(name, query));
  const pairs = kept.map((name) => `${name}=${encodeURIComponent(parameter(name))}`);
  return [query, ...pairs].filter(Boolean).join("&");
}

/**
 * @param {string} query
 * @param {boolean} [replace]
 */
export function navigate(query, replace = false) {
  const whole = carried(query);
  try {
    // A frame's entries would pile up in the course page's own history.
    history[replace || framed ? "replaceState" : "pushState"](null, "", addressOf(whole));
  } catch {
    // A sandboxed frame may not change its address; the route then lives in memory alone.
  }
  open(whole);
}

/** @param {string} query */
function open(query) {
  saveClock();
  followClock(null);
  update({ query, visit: state.visit + 1, notes: state.notes.filter((each) => each.act) });
  post("open", { query, clocks: storedClocks() });
}
