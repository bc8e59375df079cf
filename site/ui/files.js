/** Files and the clipboard. */

import { toast } from "../shell/messages.js";
import { _ } from "../wording/gettext.js";

const DOWNLOAD_START_MS = 30_000;

/** @param {string} filename @param {string | Blob} contents */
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
