/** @param {Uint8Array<ArrayBuffer>} bytes @param {CompressionStream | DecompressionStream} transform */
export async function pipeThrough(bytes, transform) {
  // Not a Blob's stream: WebKit cannot read one in a page opened from disk.
  const stream = new Response(bytes).body?.pipeThrough(transform);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  // A multiple of three, so that only the last piece is padded.
  const step = 3 * 4096;
  const pieces = [];
  for (let start = 0; start < bytes.length; start += step) {
    pieces.push(btoa(String.fromCharCode(...bytes.subarray(start, start + step))));
  }
  return pieces.join("");
}
