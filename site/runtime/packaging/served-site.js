// The site's own files, from which the page makes the teacher's downloads.

import { _ } from "../../wording/gettext.js";
import { build } from "../build.js";

const PATIENCE_MS = 120_000;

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
  throw new Error(
    _(
      "The download could not be put together. Check your connection, take the site's update if it offers one, " +
        "and try again.",
    ),
  );
}

export const servedSite = { ...build, read };
