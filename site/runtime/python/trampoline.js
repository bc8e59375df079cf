// CPython calls C functions through a "trampoline": a small wasm-gc module if that compiles, and JavaScript if
// not. The module crashed tabs on iOS 18, so on Apple's WebKit it is made to fail.

/** Blink says AppleWebKit too, but always 537.36. An iPad may call itself a Mac, so Macs are included. */
const APPLE_WEBKIT = /AppleWebKit\/(?!537\.36)|iPhone|iPad/;

/**
 * Pyodide has no setting for this, and compiles the module in the course of `start`.
 * @template T
 * @param {() => Promise<T>} start
 */
export async function withSafeTrampoline(start) {
  if (!APPLE_WEBKIT.test(globalThis.navigator?.userAgent)) return start();
  const { Module } = WebAssembly;
  WebAssembly.Module = new Proxy(Module, {
    construct(target, [bytes]) {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw new WebAssembly.CompileError();
      return new target(bytes);
    },
  });
  return start().finally(() => Object.assign(WebAssembly, { Module }));
}

/**
 * A snapshot holds its maker's pointer to the trampoline, which would lead nowhere if that chose otherwise.
 * @param {any} runtime Emscripten's module.
 * @param {() => void} overwriteMemory
 */
export function keepingTrampoline(runtime, overwriteMemory) {
  const words = new Int32Array(runtime.HEAPU8.buffer);
  const index = (runtime.__PyRuntime + words[runtime.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4;
  const pointer = words[index];
  overwriteMemory();
  words[index] = pointer;
}
