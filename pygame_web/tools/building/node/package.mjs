// Make a single file or a SCORM package from the built site in `request.source`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, request, write } from "./task.mjs";

const [{ text: code }] = await bundle("packaging.js", "runtime/packaging/pack.js", { format: "esm" });
/** @type {typeof import("../../../../site/runtime/packaging/pack.js")} */
const { packScorm, packSingleFile } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

const site = {
  ...request.build,
  read: async (/** @type {string} */ url) => readFileSync(join(request.source, url)),
};
const pack = request.kind === "scorm" ? packScorm : packSingleFile;
const made = await pack(site, { answers: request.answers, activity: request.activity, title: request.title });
write("package", new Uint8Array(await made.arrayBuffer()));
