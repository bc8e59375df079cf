/** Something that has just appeared under a finger must not take the press that was meant for what it replaced. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";

const ARMING_MS = 450;

/** False for a moment after the component appears, and after `key` changes. @param {unknown} [key] */
export function useArmed(key) {
  const appearance = useMemo(() => ({}), [key]);
  const [armedFor, arm] = useState({});
  useLayoutEffect(() => {
    const timer = setTimeout(() => arm(appearance), ARMING_MS);
    return () => clearTimeout(timer);
  }, [appearance]);
  return armedFor === appearance;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Props for a control, or an element round several, that looks as ever but takes no press until it is armed. */
export const guarded = (/** @type {boolean} */ armed) =>
  armed ? {} : { "aria-disabled": true, onClickCapture: swallow };
