/** Brings the document into line with the state. */

import { render } from "preact";
import { _ } from "../wording/gettext.js";
import { parameter, routeOf } from "./address.js";
import { Bar } from "./bar/Bar.jsx";
import { focusScreen } from "./focus.js";
import { askForHeight, tellReady } from "./host.js";
import { Notes, Toast } from "./Notices.jsx";
import { SCREENS } from "./screens.js";
import { state } from "./state.js";
import { storedTheme } from "./theme.js";

const root = document.documentElement;
/** @param {string} id */
const place = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

let drawnVisit = 0;
let greeted = false;

export function draw() {
  const { frame } = state;
  const current = frame?.visit === state.visit;
  const page = current ? frame.route : routeOf();
  const prose = document.querySelector(`main > [data-prose="${CSS.escape(page)}"]`);
  const chosenTheme = frame?.settings.theme ?? storedTheme();
  mark("page", page);
  mark("theme", chosenTheme === "auto" ? parameter("theme") || "auto" : chosenTheme);
  root.toggleAttribute("data-embed", parameter("embed") === "1");
  root.toggleAttribute("data-offline", state.offlineReady);

  const shown = prose ? null : frame;
  const heading = shown?.title || (page === "home" ? "" : prose?.querySelector("h1")?.textContent);
  const title = heading ? _("{heading} · Nonsingular", { heading }) : "Nonsingular";
  if (document.title !== title) document.title = title;

  const Screen = shown && SCREENS[shown.screen].Screen;
  render(Screen && <Screen key={shown.visit} view={shown.view} />, place("screen"));
  render(<Bar frame={shown} />, place("bar"));
  render(<Notes />, place("notes"));
  render(<Toast />, place("toast"));

  // The first page leaves the focus alone: in a frame it belongs to the course page.
  if ((prose || current) && drawnVisit !== state.visit) {
    drawnVisit = state.visit;
    scrollTo(0, 0);
    focusScreen();
  }
  if (frame && !greeted) {
    greeted = true;
    askForHeight();
    tellReady();
  }
}

/**
 * Setting an attribute to the value it has would still repaint the canvases.
 * @param {string} name
 * @param {string} value
 */
function mark(name, value) {
  if (root.dataset[name] !== value) root.dataset[name] = value;
}
