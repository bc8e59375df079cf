import { useLayoutEffect, useRef, useState } from "preact/hooks";

/**
 * The `value`, `onInput` and `submit` of a field that empties once its text has changed the `position`. So a
 * refused text stays to be corrected, and a move by the computer does not wipe what is being typed.
 * @param {string} position @param {(text: string) => void} onSubmit
 */
export function useTyping(position, onSubmit) {
  const [value, setValue] = useState("");
  const sent = useRef("");
  useLayoutEffect(() => {
    if (value === sent.current) setValue("");
    sent.current = "";
  }, [position]);
  const submit = () => {
    sent.current = value;
    onSubmit(value);
  };
  return { value, onInput: setValue, submit };
}
