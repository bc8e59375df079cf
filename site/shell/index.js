/** What a screen needs of the shell. */

export * from "./address.js";
export * from "./focus.js";
export * from "./messages.js";
export * from "./session.js";
export * from "./state.js";
