/** Each game's parts of the client, under its name. */

export * as loop from "./loop/web/parts.js";
export * as real_loop from "./real_loop/web/parts.js";
export * as real_shove from "./real_shove/web/parts.js";
export * as shove from "./shove/web/parts.js";
