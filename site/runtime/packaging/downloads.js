// The teacher's downloads, made in the page from the site's own files. Only a build of kind "site" can.

import { _ } from "../../wording/gettext.js";
import { build } from "../build.js";
import { packScorm, packSingleFile } from "./pack.js";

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

const site = { ...build, read };

/** @param {import("./pack.js").Choice} choice */
export const makeSingleFile = (choice) => packSingleFile(site, choice);

/** @param {import("./pack.js").Choice} choice */
export const makeScorm = (choice) => packScorm(site, choice);
