import { useRef } from "preact/hooks";
import { toBase64 } from "../runtime/bytes.js";
import { Button } from "./Button.jsx";
import { useWindowEvent } from "./input/events.js";

const LARGEST_FILE = 20_000_000;

// Files go to Python as bytes, since it is Python that works out their encoding.
/** @type {(file: File, limit: number) => Promise<App.Upload>} */
const read = async (file, limit) => {
  const buffer = file.size > limit ? null : await file.arrayBuffer().catch(() => null);
  return { name: file.name, size: file.size, base64: buffer && toBase64(new Uint8Array(buffer)) };
};

/**
 * Files over the `limit` are not read: the app gets their size, and refuses them. With `drops` it takes files
 * dropped anywhere, since a browser would open one that missed.
 * @param {{label: string, limit?: number, multiple?: boolean, drops?: boolean,
 *   onFiles: (files: App.Upload[]) => void}} props
 */
export function FileButton({ label, limit = LARGEST_FILE, multiple, drops, onFiles }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const take = async (files = picker.current?.files) => {
    const uploads = await Promise.all([...(files ?? [])].map((file) => read(file, limit)));
    // Otherwise choosing the same file again would fire no event.
    if (picker.current) picker.current.value = "";
    if (uploads.length) onFiles(uploads);
  };
  const accept = (/** @type {DragEvent} */ event) => {
    if (!drops || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") take(event.dataTransfer.files);
  };
  useWindowEvent("dragover", accept);
  useWindowEvent("drop", accept);
  return (
    <>
      <Button icon="upload" onClick={() => picker.current?.click()} label={label} />
      <input ref={picker} type="file" hidden multiple={multiple} onChange={() => take()} />
    </>
  );
}
