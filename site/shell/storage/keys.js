/**
 * Whether localStorage has a key that starts so, and whose rest passes the test. It stops at the first, since
 * listing a year's keys would hold up the start.
 * @param {string} start @param {(rest: string) => boolean} [test]
 */
export function hasKey(start, test = () => true) {
  try {
    for (let index = 0; index < localStorage.length; index++) {
      const key = localStorage.key(index);
      if (key?.startsWith(start) && test(key.slice(start.length))) return true;
    }
  } catch {
    // Blocked storage holds nothing.
  }
  return false;
}
