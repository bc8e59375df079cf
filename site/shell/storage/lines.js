/** A year's saves are a megabyte of JSON. Python splits lines many times faster than it unquotes that. */

const PLAIN = /^[ -~]*$/;

/**
 * `lines` has each key and its text, each after a line break, in the order in which Python keeps them. The `rest`
 * would not survive that, and goes as JSON.
 * @param {Record<string, string>} texts
 */
export function asLines(texts) {
  const lines = [""];
  /** @type {Record<string, string>} */
  const rest = {};
  for (const key of Object.keys(texts).sort()) {
    const text = texts[key];
    if (PLAIN.test(key) && PLAIN.test(text)) lines.push(key, text);
    else rest[key] = text;
  }
  return { lines: lines.join("\n"), rest };
}
