/** The conversation with Python: events out, frames and effects back, and a restart if the worker dies. */

import { build } from "../runtime/build.js";
import { startEngine } from "../runtime/python/engine.js";
import { showPress } from "../ui/input/pressed.js";
import { _, catalogue } from "../wording/gettext.js";
import { parameter } from "./address.js";
import { followClock, saveClock } from "./clock.js";
import { framed } from "./host.js";
import { followLanguage } from "./language.js";
import { toast } from "./messages.js";
import { fail } from "./outline.js";
import { state, update } from "./state.js";
import { packStore, takeChanges, useStoreOf } from "./storage/storage.js";

/**
 * A function of one of these events and its data, which may be left out if no field is required.
 * @template Events, Result
 * @typedef {<Type extends keyof Events & string>(
 *   type: Type, ...data: {} extends Events[Type] ? [Events[Type]?] : [Events[Type]]
 * ) => Result} OfEvent
 */

const MOST_RESTARTS = 3;
const RESTART_WINDOW_MS = 60_000;

const root = document.documentElement;
/** @type {Awaited<ReturnType<typeof startEngine>> | null} */
let engine = null;
let unanswered = 0;
let lastAnswer = Promise.resolve();
let clickedWhileLoading = false;
/** @type {number[]} */
let restarts = [];
/** @type {(effects: App.Effect[], visit: number) => void} */
let carryOut;
/** @type {() => App.CourseFacts | null} */
let courseFacts;

/** @param {typeof carryOut} onEffects @param {typeof courseFacts} askCourse */
export function startBridge(onEffects, askCourse) {
  carryOut = onEffects;
  courseFacts = askCourse;
  boot();
}

async function boot() {
  // boot.js has found that the games cannot run here, and says why.
  if (root.hasAttribute("data-obstacle")) return followLanguage(() => {});
  if (!state.frame) root.dataset.engine = "loading";
  root.toggleAttribute("data-busy", true);
  const progress = document.getElementById("progress");
  try {
    const starting = startEngine({
      onProgress: (share) => progress?.setAttribute("value", String(share)),
      onStarting: packStore,
      onDeath: restart,
    });
    [engine] = await Promise.all([starting, followLanguage(reword)]);
  } catch (error) {
    return fail(/** @type {Error} */ (error).message);
  }
  unanswered = 0;
  const entropy = crypto.getRandomValues(new Uint32Array(4)).join("-");
  // A download keeps to its teacher's choice, whatever link is typed.
  const nudgesOnly = build.kind !== "site" && parameter("hints", build.activity) === "nudges";
  const help = { answers: build.answers, nudgesOnly };
  const { lines, rest } = packStore();
  const world = { store: rest, ...help, course: courseFacts(), framed, entropy, catalogue };
  /** @type {App.ShellEvents["boot"]} */
  const data = { query: state.query, world, clicked: clickedWhileLoading };
  enqueue("boot", data, undefined, lines);
  clickedWhileLoading = false;
  if (document.hidden) post("hidden");
}

function stop() {
  engine?.stop();
  engine = null;
  saveClock();
  followClock(null);
}

/** The app starts again on that person's store, and so can carry nothing over. @param {string} person */
export function changePerson(person) {
  const wasRunning = Boolean(engine);
  stop();
  useStoreOf(person);
  if (!wasRunning) return;
  update({ frame: null, dialog: "", result: null, notes: [], visit: state.visit + 1 });
  boot();
}

/** The app keeps worded text in many places, so it starts again from what is stored. Its last frame stays on show. */
function reword() {
  if (!engine) return;
  stop();
  update({ result: null, notes: state.notes.filter((each) => each.act) });
  boot();
}

function restart() {
  if (!engine) return;
  stop();
  const now = performance.now();
  restarts = [...restarts.filter((time) => now - time < RESTART_WINDOW_MS), now];
  if (restarts.length > MOST_RESTARTS)
    return fail(_("The game keeps stopping. What you did so far is saved."));
  toast(_("The game stopped, and is starting again where you were."));
  update({ frame: null });
  boot();
}

/** @param {boolean} clicked Whether a press on one of the site's own links led here. */
export function openScreen(clicked) {
  clickedWhileLoading = clicked && !engine;
  post("open", { query: state.query, clicked });
}

/**
 * `send` sends an event, and `sends` makes a handler that does. The name only chooses their types: they address
 * the screen on show, so two screens may share a component.
 * @type {<Name extends keyof App.Events>(screen: Name) =>
 *   {send: OfEvent<App.Events[Name], Promise<void>>, sends: OfEvent<App.Events[Name], () => void>}}
 */
export const sender = () => ({ send, sends });

/** @type {(type: string, data?: unknown) => Promise<void>} */
const send = (type, data) => {
  if (state.frame?.visit === state.visit) enqueue(type, data, state.frame.screen);
  return lastAnswer;
};

/** @type {(type: string, data?: unknown) => () => void} */
const sends = (type, data) => () => send(type, data);

/**
 * Sends an event to the application itself. Before Python runs it is dropped, since `boot` then brings the link
 * and the storage as they are by that time.
 * @type {OfEvent<App.ShellEvents, void>}
 */
export const post = (type, ...[data]) => enqueue(type, data);

/** Settles once the frame shows the effect of every event that has been sent. */
export const answered = () => lastAnswer;

export function tellOfOtherTabs() {
  const changes = takeChanges();
  if (Object.keys(changes).length) post("storage", { changes });
}

/** @type {(type: string, data?: unknown, screen?: string, lines?: string) => void} */
const enqueue = (type, data = {}, screen, lines = "") => {
  tellOfOtherTabs();
  const stamps = { now: Math.floor(performance.now()), wall: Date.now(), date: localDate() };
  lastAnswer = exchange(JSON.stringify({ type, data, screen, ...stamps }) + lines);
  showPress(lastAnswer);
};

/** @param {string} event */
async function exchange(event) {
  const asked = engine;
  if (!asked) return;
  const { visit } = state;
  unanswered++;
  root.toggleAttribute("data-busy", true);
  const text = await asked.call(event).catch((error) => {
    if (engine !== asked) return;
    reportError(error);
    restart();
  });
  if (!text || engine !== asked) return;
  /** @type {App.Reply} */
  const { frame, effects, busy } = JSON.parse(text);
  unanswered--;
  if (frame && visit === state.visit) {
    followClock(frame.clock, sends("tick"));
    update({ frame: { ...frame, visit } });
    root.dataset.engine = "ready";
  }
  carryOut(effects, visit);
  if (frame && !unanswered) followLanguage(reword);
  // Python does long work in slices. The next is asked for only when no input is waiting.
  if (busy && !unanswered) post("work");
  root.toggleAttribute("data-busy", unanswered > 0);
}

function localDate() {
  const today = new Date();
  return new Date(today.getTime() - today.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
