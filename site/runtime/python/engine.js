// Starts Python in a worker, and passes the page's events to it.

import { _ } from "../../wording/gettext.js";
import { keepRuntime, snapshotPlace } from "../offline/offline.js";
import { connect } from "./channel.js";
import { loadExtras } from "./extras.js";
import { loadRuntime } from "./load.js";
import { loadSnapshot } from "./snapshot.js";
import { spawnWorker } from "./spawn.js";

/** @typedef {import("./load.js").Runtime} Runtime */

const START_SECONDS = 30;
/** Long work comes in slices of milliseconds, so this much silence means a hang. */
const HANG_SECONDS = 10;

const notStartedWords = () =>
  _("The games could not start. Check your connection and try again; if that fails, try a newer browser.");

/** Kept, so that a dead worker can be replaced with no network. @type {Runtime | undefined} */
let runtime;
/** The latest worker, while it lacks the second archive. @type {ReturnType<typeof connect> | undefined} */
let lacksExtras;

/**
 * Rejects with a message for the player.
 * @param {object} listeners
 * @param {(share: number) => void} listeners.onProgress From 0 to 1.
 * @param {() => void} listeners.onStarting The worker has all that it needs, so the page's own work delays nothing.
 * @param {() => void} listeners.onDeath Called once if the worker dies or hangs.
 */
export async function startEngine({ onProgress, onStarting, onDeath }) {
  const channel = connect(await spawnWorker(), onDeath);
  try {
    // The page reads the snapshot, because the worker is still busy with its own script.
    const [loaded, snapshot] = await Promise.all([
      runtime ?? loadRuntime(onProgress),
      loadSnapshot(snapshotPlace()),
    ]);
    runtime = loaded;
    const { parts, downloaded } = runtime;
    const starting = channel.send({ ...parts, snapshot }, START_SECONDS);
    onStarting();
    const how = await starting.catch((cause) => {
      throw new Error(notStartedWords(), { cause });
    });
    lacksExtras = channel;
    onProgress(1);
    performance.mark("engine-started", { detail: how });
    /** Rejects if Python raises, or the worker dies. @param {string} text */
    const call = async (text) => {
      const reply = await channel.send(text, HANG_SECONDS);
      keepRuntime({ files: downloaded, prepare: async () => how === "imports" && makeSnapshot(parts) });
      return reply;
    };
    return { call, stop: channel.stop };
  } catch (error) {
    channel.stop();
    throw error;
  }
}

/** Gives the running worker the second archive. Rejects with a message for the teacher. */
export async function addExtras() {
  const extras = await loadExtras();
  const channel = lacksExtras;
  lacksExtras = undefined;
  // A worker that dies is replaced, and the new one asks again.
  await channel?.send({ extras }, HANG_SECONDS).catch(() => {});
}

/** A second worker makes it, so that play goes on and it holds no game. @param {Runtime["parts"]} parts */
async function makeSnapshot(parts) {
  const channel = connect(await spawnWorker(), () => {});
  // If this fails, the next visit starts as this one did.
  await channel.send({ ...parts, snapshotTo: snapshotPlace() }, START_SECONDS).catch(() => {});
  channel.stop();
}
