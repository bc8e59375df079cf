// The worker. Its first message holds the runtime; each later one is a text for the app, answered in order.

// @ts-expect-error Emscripten's output has no declarations.
import create from "pyodide/pyodide.asm.mjs";
import { appSnapshot, startApp } from "./app.js";
import { PythonError } from "./interpreter.js";
import { loadSnapshot, saveSnapshot } from "./snapshot.js";

/**
 * @typedef {object} Start
 * @property {Uint8Array<ArrayBuffer> | WebAssembly.Module} wasm
 * @property {Uint8Array} archive
 * @property {import("./snapshot.js").Place} [place] Where a snapshot is kept, if anywhere.
 * @property {boolean} [onlySnapshot] This worker is to make the snapshot, and nothing else.
 *
 * @typedef {{reply: string} | {raised: string} | {died: string}} Report
 */

/** @param {Report} message */
const report = (message) => postMessage(message);

/** @param {Start} start @returns {Promise<"snapshot" | "imports">} */
async function start({ wasm, archive, place, onlySnapshot }) {
  const compiled = wasm instanceof Uint8Array ? WebAssembly.compile(wasm) : wasm;
  if (onlySnapshot && place) {
    await saveSnapshot(place, await appSnapshot({ create, wasm: await compiled, archive }));
    return "imports";
  }
  const [module, snapshot] = await Promise.all([compiled, place && loadSnapshot(place)]);
  const parts = { create, wasm: module, archive };
  const resumed = snapshot && (await startApp({ ...parts, snapshot }).catch(() => undefined));
  const python = resumed ?? (await startApp(parts));
  self.onmessage = ({ data }) => answer(python, data);
  // For the benchmark: no browser tool sees inside the interpreter's memory.
  Reflect.set(self, "memoryInUse", python.memoryInUse);
  return resumed ? "snapshot" : "imports";
}

/** @param {Awaited<ReturnType<typeof startApp>>} python @param {string} text */
function answer(python, text) {
  try {
    report({ reply: python.call(text) });
  } catch (error) {
    report(error instanceof PythonError ? { raised: error.message } : { died: String(error) });
  }
}

self.onmessage = ({ data }) =>
  start(data).then(
    (how) => report({ reply: how }),
    (error) => report({ died: String(error) }),
  );
