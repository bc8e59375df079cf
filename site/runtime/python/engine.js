// Starts Python in a worker, and passes the page's events to it.

import { _ } from "../../wording/gettext.js";
import { keepRuntime, snapshotPlace } from "../offline/offline.js";
import { connect } from "./channel.js";
import { loadRuntime } from "./load.js";
import { spawnWorker } from "./spawn.js";

/**
 * @typedef {import("./load.js").Runtime} Runtime
 *
 * @typedef {object} Engine
 * @property {(text: string) => Promise<string>} call Rejects if Python raises, or the worker dies.
 * @property {() => void} stop
 */

const START_SECONDS = 30;
/** Long work comes in slices of milliseconds, so this much silence means a hang. */
const HANG_SECONDS = 10;

const NOT_STARTED = _(
  "The games could not start. Check your connection and try again; if that fails, try a newer browser.",
);

// Tells boot.js that modules do run here.
dispatchEvent(new Event("nonsingular-started"));

/** Kept, so that a dead worker can be replaced with no network. @type {Runtime | undefined} */
let runtime;

/**
 * @param {(share: number) => void} onProgress From 0 to 1.
 * @param {(error: Error) => void} [onDeath] Called once if the running worker dies or hangs.
 * @returns {Promise<Engine>} Rejects with a message for the player.
 */
export async function startEngine(onProgress, onDeath = () => {}) {
  const { obstacle } = document.documentElement.dataset;
  if (obstacle) throw new Error(obstacle);

  const worker = await spawnWorker();
  let running = false;
  const channel = connect(worker, (error) => running && onDeath(error));
  const { parts, downloaded, how } = await start(channel, onProgress).catch((error) => {
    channel.stop();
    throw error;
  });
  running = true;
  onProgress(1);
  performance.mark("engine-started", { detail: how });
  const working = {
    files: downloaded,
    prepare: async () => how === "imports" && makeSnapshot(parts),
  };
  return {
    async call(text) {
      const reply = await channel.send(text, HANG_SECONDS);
      keepRuntime(working);
      return reply;
    },
    stop: () => channel.stop(),
  };
}

/** @param {ReturnType<typeof connect>} channel @param {(share: number) => void} onProgress */
async function start(channel, onProgress) {
  runtime ??= await loadRuntime(onProgress);
  const how = await channel
    .send({ ...runtime.parts, place: snapshotPlace() }, START_SECONDS)
    .catch((cause) => {
      throw new Error(NOT_STARTED, { cause });
    });
  return { ...runtime, how };
}

/**
 * A second worker makes it, so that play is not held up and the snapshot holds no game.
 * @param {Runtime["parts"]} parts
 */
async function makeSnapshot(parts) {
  const channel = connect(await spawnWorker(), () => {});
  // If this fails, the next visit starts as this one did.
  await channel.send({ ...parts, place: snapshotPlace(), onlySnapshot: true }, START_SECONDS).catch(() => {});
  channel.stop();
}
