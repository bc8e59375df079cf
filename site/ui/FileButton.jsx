import { useRef } from "preact/hooks";
import { Button } from "./Button.jsx";
import { readUploads } from "./files.js";

/**
 * @param {object} props
 * @param {number} props.limit Larger files are not read: the app gets their size, and refuses them.
 * @param {boolean} [props.multiple]
 * @param {(files: App.Upload[]) => void} props.onFiles
 * @param {import("preact").ComponentChildren} props.children
 */
export function FileButton({ limit, multiple, onFiles, children }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const read = async () => {
    const input = picker.current;
    if (!input?.files?.length) return;
    const uploads = await readUploads([...input.files], limit);
    // Otherwise choosing the same file again would fire no event.
    input.value = "";
    onFiles(uploads);
  };
  return (
    <>
      <Button icon="upload" onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input ref={picker} type="file" hidden multiple={multiple} onChange={read} />
    </>
  );
}
