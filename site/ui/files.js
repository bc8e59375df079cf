/** Files and the clipboard. */

import { toBase64 } from "../runtime/bytes.js";
import { toast } from "../shell/messages.js";
import { _ } from "../wording/gettext.js";

const DOWNLOAD_START_MS = 30_000;

/**
 * Files go to Python as bytes, since it is Python that works out their encoding.
 * @param {File[]} files
 * @param {number} limit
 * @returns {Promise<App.Upload[]>}
 */
export function readUploads(files, limit) {
  return Promise.all(
    files.map(async (file) => ({
      name: file.name,
      size: file.size,
      base64: file.size > limit ? null : await readBase64(file).catch(() => null),
    })),
  );
}

/** @param {File} file */
const readBase64 = async (file) => toBase64(new Uint8Array(await file.arrayBuffer()));

/**
 * @param {string} filename
 * @param {string | Blob} contents
 */
export function download(filename, contents) {
  const href = URL.createObjectURL(contents instanceof Blob ? contents : new Blob([contents]));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  // A sandbox may block downloads, and raises no error when it does.
  if (self.origin === "null" && window.parent !== window) {
    toast(_("If no file was saved, this course page blocks downloads. Use Copy where it is offered."));
  }
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

/** @param {string} text */
export async function copyText(text) {
  // A course page's frame is seldom granted the clipboard API; the old command needs no grant.
  let copied = false;
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    copied = true;
  };
  document.addEventListener("copy", supply);
  document.execCommand("copy");
  document.removeEventListener("copy", supply);
  try {
    if (!copied) await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
