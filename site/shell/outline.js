/** What the document can show from its address and storage alone, and so before Python or any module runs. */

import { href, inherited, routeOf } from "./address.js";
import { state } from "./state.js";
import { hasKey } from "./storage/keys.js";
import { currentGuest, prefixOf } from "./storage/people.js";

const root = document.documentElement;
const prefix = () => prefixOf(currentGuest());
/** Whether the front page will list it. The second kind of name is that of format 1. @param {string} name */
const isListed = (name) =>
  name.startsWith("attempt:")
    ? !localStorage[prefix() + name].includes('"status":"new"')
    : /^\w+-game:/.test(name);

/** The value in a setting's stored text. @param {string | null} [text] */
export function settingIn(text) {
  try {
    return String(JSON.parse(text ?? "").value);
  } catch {
    return "";
  }
}

/** @returns {{theme?: string, language?: string, hasGames?: boolean}} */
function glanceAtStorage() {
  try {
    const start = prefix();
    const hasGames = hasKey(start, isListed);
    const [theme, language] = ["theme", "language"].map((name) =>
      settingIn(localStorage.getItem(`${start}setting:${name}`)),
    );
    return { hasGames, theme, language };
  } catch {
    return {};
  }
}

let glance = glanceAtStorage();

export const chosenLanguage = () => glance.language ?? "";

export function markRoot(page = routeOf()) {
  if (page === "home" && root.dataset.page !== page) glance = glanceAtStorage();
  const chosen = state.frame?.settings.theme.value ?? glance.theme;
  const offered = root.hasAttribute("data-wants-dark") ? "dark" : inherited().theme || "auto";
  const theme = chosen === "light" || chosen === "dark" ? chosen : offered;
  // Setting it to the value that it has would still repaint the canvases.
  if (root.dataset.theme !== theme) root.dataset.theme = theme;
  if (root.dataset.page !== page) root.dataset.page = page;
  root.toggleAttribute("data-embed", Boolean(inherited().embed));
  // The front page keeps room for them, so that nothing moves under a finger when Python lists them.
  root.toggleAttribute("data-has-games", Boolean(glance.hasGames));
}

/**
 * Dark Reader turns the figures' stones black, and cannot recolour a canvas. When it starts, the site's own
 * dark theme takes its place. A lock that was there from the start would leave its user with a light page.
 */
export function standInForDarkReader() {
  const takeOver = () => {
    const scheme = root.dataset.darkreaderScheme;
    if (!scheme) return;
    root.toggleAttribute("data-wants-dark", scheme === "dark");
    document.head.append(Object.assign(document.createElement("meta"), { name: "darkreader-lock" }));
    glance = glanceAtStorage();
    markRoot(root.dataset.page);
  };
  new MutationObserver(takeOver).observe(root, { attributeFilter: ["data-darkreader-scheme"] });
  takeOver();
}

export function completeFixedLinks() {
  for (const link of document.querySelectorAll('.brand, [data-prose] a[href^="?"]:not(#continue a)')) {
    const { dataset } = /** @type {HTMLElement} */ (link);
    dataset.query ??= link.getAttribute("href")?.slice(1) ?? "";
    link.setAttribute("href", href(dataset.query));
  }
}

/** @param {() => void} action */
export function whenParsed(action) {
  // DOMContentLoaded would wait for the very script that may have stalled.
  if (document.readyState !== "loading") action();
  else document.addEventListener("readystatechange", action, { once: true });
}

/** Shows why the games cannot run. The first reason stands. @param {string} reason */
export function fail(reason) {
  if (root.dataset.engine === "failed") return;
  root.dataset.engine = "failed";
  whenParsed(() => document.getElementById("failure-text")?.appendChild(document.createTextNode(reason)));
}
