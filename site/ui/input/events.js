import { useLayoutEffect, useRef } from "preact/hooks";

// Listens on the window for as long as the component is shown, always with its latest handler.
/** @type {<K extends keyof WindowEventMap>(type: K, handler: (event: WindowEventMap[K]) => void) => void} */
export const useWindowEvent = (type, handler) => {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener(type, (event) => latest.current(event), { signal: listening.signal });
    return () => listening.abort();
  }, [type]);
};
