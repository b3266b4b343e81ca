/**
 * Holds the client to the browserslist in package.json. Biome does all other linting.
 *
 * To allow one use that is feature-tested or harmless, put a comment with the reason on the line before it:
 * `eslint-disable-next-line floor/js -- the reason`, or `floor/css`.
 */

import cssLanguage from "@eslint/css";
import { css } from "./scripts/floor/css.js";
import { js } from "./scripts/floor/js.js";

const plugins = { css: cssLanguage, floor: { rules: { css, js } } };

/** Features that do no harm where they are missing or partial. */
const HARMLESS_CSS = {
  "css.properties.-webkit-tap-highlight-color": "Only browsers that have it draw the highlight.",
  "css.properties.-webkit-touch-callout": "Only iOS has the callout.",
  "css.properties.accent-color": "Safari has it, but does not adjust a tick's contrast.",
  "css.properties.forced-color-adjust": "Safari has no forced colours.",
  "css.properties.outline": "Before 16.4, Safari draws it with square corners.",
  "css.properties.overscroll-behavior": "It works wherever there is something to scroll.",
  "css.properties.scrollbar-width": "Without it, the scroll bar is the usual one.",
  "css.properties.text-wrap": "Used only to balance lines. To stop wrapping, write white-space.",
  ...Object.fromEntries(
    ["default", "grab", "grabbing", "not-allowed", "pointer"].map((name) => [
      `css.properties.cursor.${name}`,
      "A phone has no cursor.",
    ]),
  ),
};
const HARMLESS_JS = {
  "api.AudioParam.exponentialRampToValueAtTime": "Firefox sometimes jumps to the value, which only alters a sound.",
  "api.AudioParam.linearRampToValueAtTime": "Firefox sometimes jumps to the value, which only alters a sound.",
  "api.KeyboardEvent.isComposing": "Safari misses only the key that ends a composition.",
  "api.KeyboardEvent.repeat": "Chrome gets it wrong only while several keys are held.",
};

export default [
  { ignores: ["src/quickbones/client"] },
  { linterOptions: { reportUnusedDisableDirectives: "error" } },
  {
    files: ["**/*.js", "**/*.jsx"],
    plugins,
    languageOptions: { ecmaVersion: 2022, parserOptions: { ecmaFeatures: { jsx: true } } },
    rules: { "floor/js": ["error", HARMLESS_JS] },
  },
  {
    files: ["**/*.css"],
    plugins,
    language: "css/css",
    rules: { "floor/css": ["error", HARMLESS_CSS] },
  },
];
