/** Reading and writing the page's address. boot.js uses this too, before any module runs. */

import { build } from "../runtime/build.js";
import { state } from "./state.js";

/** @param {string} name */
export function parameter(name, query = state.query) {
  const found = [...new URLSearchParams(query)].find(([each]) => each.toLowerCase() === name);
  return found?.[1].trim().toLowerCase() ?? "";
}

export function routeOf(query = state.query) {
  return parameter("game", query) || parameter("page", query) || "home";
}

export function addressQuery() {
  const query = location.search.slice(1);
  return parameter("game", query) || parameter("page", query) ? query : build.activity || query;
}

/** The whole address of a query, for sharing. @param {string} query */
export function addressOf(query) {
  const [base] = location.href.split(/[?#]/);
  return query ? `${base}?${query}` : base;
}
