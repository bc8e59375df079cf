// A copy of WebAssembly memory without its blank pages, which are more than half of the interpreter's.
// The layout is the number of pages, a byte for each that says whether it is kept, and the kept pages.

export const PAGE_BYTES = 65536;

/** @param {Uint8Array} packed */
export const pageCount = (packed) => new DataView(packed.buffer, packed.byteOffset).getUint32(0);

/** @param {number} count Rounded up, so that pages can be read as words. */
const headerBytes = (count) => 4 + 4 * Math.ceil(count / 4);

/** @param {Uint8Array} memory @param {number} used In bytes. */
export function packMemory(memory, used) {
  const count = Math.ceil(used / PAGE_BYTES);
  const pageAt = (/** @type {number} */ index) =>
    memory.subarray(index * PAGE_BYTES, (index + 1) * PAGE_BYTES);
  const pages = [...Array(count).keys()].map(pageAt);
  const kept = pages.map((page) =>
    new Int32Array(page.buffer, page.byteOffset, PAGE_BYTES / 4).some(Boolean),
  );
  const keptPages = pages.filter((_, index) => kept[index]);
  const packed = new Uint8Array(headerBytes(count) + keptPages.length * PAGE_BYTES);
  new DataView(packed.buffer).setUint32(0, count);
  packed.set(kept.map(Number), 4);
  for (const [index, page] of keptPages.entries()) packed.set(page, headerBytes(count) + index * PAGE_BYTES);
  return packed;
}

/** @param {Uint8Array} packed @param {Uint8Array} memory */
export function unpackMemory(packed, memory) {
  const count = pageCount(packed);
  let from = headerBytes(count);
  for (let index = 0; index < count; index++) {
    const to = index * PAGE_BYTES;
    if (packed[4 + index]) {
      memory.set(packed.subarray(from, from + PAGE_BYTES), to);
      from += PAGE_BYTES;
    } else memory.fill(0, to, to + PAGE_BYTES);
  }
}
