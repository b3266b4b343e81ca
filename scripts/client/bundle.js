/** node bundle.js EDITION FOLDER LANGUAGES: bundles the scripts and styles of the server's client, or the site's. */

import { build } from "esbuild";

const [edition, outdir, languages] = process.argv.slice(2);
const [WEB, SITE] = ["src/quickbones/web", "src/quickbones/site/web"];

const shared = { outdir, bundle: true, minify: true, charset: "utf8", logLevel: "warning" };
const pages = {
  ...shared,
  format: "esm",
  // The browserslist in package.json.
  target: ["safari16", "ios16", "chrome108", "firefox115"],
  // This decides what "#edition" means.
  conditions: [edition],
  loader: { ".svg": "file" },
  assetNames: "[name]",
};

const builds = [
  // The names of its parts change with their content, so that a page never mixes two versions.
  { ...pages, entryPoints: { main: `${WEB}/app/main.jsx` }, splitting: true },
  { ...shared, entryPoints: [`${WEB}/app/boot.js`], target: "es5", define: { LANGUAGE_NAMES: languages } },
];
if (edition === "site") builds.push({ ...pages, entryPoints: [`${SITE}/worker.js`, `${SITE}/service-worker.js`] });

await Promise.all(builds.map(build)).catch(() => process.exit(1));
