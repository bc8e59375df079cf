// The site's own files, from which the page makes the teacher's downloads.

import { _ } from "../../wording/gettext.js";
import { build } from "../build.js";

const PATIENCE_MS = 120_000;
const FAILED = _(
  "The download could not be put together. Check your connection, take any update of the site, and try again.",
);

/** @param {string} url */
async function read(url) {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
    const bytes = new Uint8Array(await response.arrayBuffer());
    const size = Object.values(build.assets).find((asset) => asset.url === url)?.size ?? bytes.length;
    if (response.ok && bytes.length === size) return bytes;
  } catch {
    // The advice below is the same.
  }
  throw new Error(FAILED);
}

export const servedSite = { ...build, read };
