/** The linter refuses what the oldest supported browsers lack, and accepts what they have. */

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { ESLint } from "eslint";
import config from "../../eslint.config.js";
import { floor } from "../../scripts/floor/support.js";

const folder = mkdtempSync(join(tmpdir(), "floor-"));
after(() => rmSync(folder, { recursive: true }));
const linter = new ESLint({ cwd: folder, overrideConfigFile: true, overrideConfig: config, ignore: false });
let count = 0;

async function complaints(suffix, code) {
  const path = join(folder, `sample${count++}.${suffix}`);
  writeFileSync(path, code);
  const [{ messages }] = await linter.lintFiles(path);
  return messages.map(({ message }) => message).join("\n");
}

const REFUSED = {
  css: [
    ["a { b { color: red } }", "nesting"],
    ["a { &:hover { color: red } }", "nesting"],
    ["a { @media (min-width: 1px) { color: red } }", "nesting"],
    ["a:has(b) { color: red }", "selectors.has"],
    ["a:not(:has(b)) { color: red }", "selectors.has"],
    ["a:nth-child(2 of .b) { color: red }", "of_syntax"],
    ["a { top: calc(1px * sin(1deg)) }", "types.sin"],
    ["a { --top: calc(1px * cos(1deg)) }", "types.cos"],
    ["a { top: var(--top, round(1px, 2px)) }", "types.round"],
    ["a { color: color-mix(in srgb, red, blue) }", "color-mix"],
    ["a { color: rgb(from red r g b) }", "relative_syntax"],
    ["a { color: oklch(0.5 0.1 20) }", "oklch"],
    ["a { background: linear-gradient(in srgb, red, blue) }", "interpolation_color_space"],
    ["a { animation: b 1s linear(0, 1) }", "linear-function"],
    ["a { height: 2lh }", "length.lh"],
    ["a { grid-template-rows: subgrid }", "subgrid"],
    ['a::after { content: "x" / "" }', "alt_text"],
    ["a { user-select: none }", "user-select"],
    ["a { backdrop-filter: blur(1px) }", "backdrop-filter"],
    ["a { mask-image: none }", "mask-image"],
    ["a { field-sizing: content }", "field-sizing"],
    ["@media (width < 400px) { a { color: red } }", "range_syntax"],
    ["@media (min-width: 1px) or (hover: none) { a { color: red } }", "or_syntax"],
    ["@media (scripting: none) { a { color: red } }", "scripting"],
    ["@container style(--a: 1) { a { color: red } }", "style_queries"],
    ['@property --a { syntax: "*"; inherits: false }', "at-rules.property"],
    ["@starting-style { a { color: red } }", "starting-style"],
  ],
  js: [
    ["[2, 1].toSorted();", "Array.toSorted"],
    ["const of = { list: [1] }; of.list.map(String).with(0, '');", "Array.with"],
    ["Object.groupBy([], String);", "Object.groupBy"],
    ["new Set().union(new Set());", "Set.union"],
    ["new Map().keys().map(String);", "Iterator.map"],
    ["Promise.withResolvers();", "withResolvers"],
    ["new Intl.Segmenter();", "Segmenter"],
    ["/(?<=a)b/;", "lookbehind"],
    ["new RegExp('(?<!a)b');", "lookbehind"],
    ["/[a--b]/v;", "Parsing error"],
    ["class A { static {} }", "initialization_blocks"],
    ["await 1;", "top_level"],
    ["AbortSignal.any([]);", "AbortSignal.any"],
    ["requestIdleCallback(() => {});", "requestIdleCallback"],
    ["window.requestIdleCallback(() => {});", "requestIdleCallback"],
    ["new OffscreenCanvas(1, 1);", "OffscreenCanvas"],
    ["document.createElement('p').ariaLabel = 'é';", "ariaLabel"],
    ["document.querySelector('p')?.checkVisibility();", "checkVisibility"],
    ["document.body.showPopover();", "showPopover"],
    ["const { wakeLock } = navigator;", "wakeLock"],
  ],
};

const ACCEPTED = {
  css: [
    "@container (width < 400px) { a:is(.b) { translate: 1cqw 1dvh; animation: b 1s linear } }",
    "@media (min-width: 400px) and (forced-colors: active) { a { color: ButtonText } }",
    "a { -webkit-user-select: none; user-select: none }",
    "@supports selector(:has(b)) { a:has(b) { color: red } }",
  ],
  js: [
    "const own = { toSorted() {}, union: 1 }; own.toSorted(); own.union; [1].at(-1); structuredClone(own);",
    "async function later() { await /(?<name>a)/; }",
    "// eslint-disable-next-line floor/js -- Tested for.\nnavigator.vibrate?.(1);",
  ],
};

test("the floor is the one that the README states", () => {
  assert.deepEqual(floor, { chrome: "108", firefox: "115", safari: "16.0", safari_ios: "16.0" });
});

for (const suffix of ["css", "js"]) {
  for (const [code, why] of REFUSED[suffix]) {
    test(`refuses ${code}`, async () => assert.match(await complaints(suffix, code), new RegExp(why)));
  }
  for (const code of ACCEPTED[suffix]) {
    test(`accepts ${code}`, async () => assert.equal(await complaints(suffix, code), ""));
  }
}
