/** The conversation with Python: events out, frames and effects back, and a restart if the worker dies. */

import { build } from "../runtime/build.js";
import { startEngine } from "../runtime/python/engine.js";
import { _, catalogue } from "../wording/gettext.js";
import { followClock, saveClock } from "./clock.js";
import { framed } from "./host.js";
import { toast } from "./messages.js";
import { state, update } from "./state.js";
import { storedTexts } from "./storage.js";

/** @typedef {{type: string} & Record<string, any>} Effect */

const MOST_RESTARTS = 3;
const RESTART_WINDOW_MS = 60_000;

const root = document.documentElement;
/** @type {Awaited<ReturnType<typeof startEngine>> | null} */
let engine = null;
let unanswered = 0;
/** @type {number[]} */
let restarts = [];
/** @type {(effect: Effect, current: boolean) => void} */
let carryOut;

/** @param {typeof carryOut} onEffect `current` is false if the screen that asked has been left. */
export function startSession(onEffect) {
  carryOut = onEffect;
  start();
}

async function start() {
  root.dataset.engine = "loading";
  const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
  try {
    engine = await startEngine((share) => {
      progress.value = share;
    }, restart);
  } catch (error) {
    fail(/** @type {Error} */ (error).message);
    return;
  }
  unanswered = 0;
  const entropy = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const { answers } = build;
  post("boot", { query: state.query, store: storedTexts(), answers, framed, entropy, catalogue });
  if (document.hidden) post("hidden");
}

function restart() {
  if (!engine) return;
  engine.stop();
  engine = null;
  saveClock();
  followClock(null);
  const now = performance.now();
  restarts = [...restarts.filter((time) => now - time < RESTART_WINDOW_MS), now];
  if (restarts.length > MOST_RESTARTS) {
    fail(_("The game keeps stopping. What you did so far is saved."));
    return;
  }
  toast(_("The game stopped, and is starting again where you were."));
  update({ frame: null });
  start();
}

/** @param {string} reason */
function fail(reason) {
  /** @type {HTMLElement} */ (document.getElementById("failure-text")).textContent = reason;
  root.dataset.engine = "failed";
}

/**
 * Send an event to the screen on show.
 * @param {string} type
 * @param {object} [data]
 */
export function send(type, data) {
  if (state.frame?.visit === state.visit) post(type, { ...data, screen: state.frame.screen });
}

/** A handler that sends this event. @type {(type: string, data?: object) => () => void} */
export const sends = (type, data) => () => send(type, data);

/**
 * Send an event to whichever screen is open when it arrives. Before Python runs it is dropped,
 * since `boot` then brings the link and the storage as they are by that time.
 * @param {string} type
 * @param {object} [data]
 */
export async function post(type, data) {
  const asked = engine;
  if (!asked) return;
  const { visit } = state;
  const stamps = { now: Math.floor(performance.now()), wall: Date.now(), date: localDate() };
  let reply;
  unanswered++;
  root.toggleAttribute("data-busy", true);
  try {
    reply = JSON.parse(await asked.call(JSON.stringify({ ...data, ...stamps, type })));
  } catch (error) {
    if (engine !== asked) return;
    reportError(error);
    restart();
    return;
  }
  if (engine !== asked) return;
  unanswered--;
  if (reply.frame && visit === state.visit) {
    followClock(reply.frame.clock, () => send("tick"));
    update({ frame: { ...reply.frame, visit } });
    root.dataset.engine = "ready";
  }
  for (const effect of reply.effects) carryOut(effect, visit === state.visit);
  // Python does long work in slices. The next is asked for only when no input is waiting.
  if (reply.busy && !unanswered) post("work");
  root.toggleAttribute("data-busy", unanswered > 0);
}

function localDate() {
  const today = new Date();
  return new Date(today.getTime() - today.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
