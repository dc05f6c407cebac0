/** Writes the bundles that the Python package ships. */

import { readFile } from "node:fs/promises";
import { build, transform } from "esbuild";

/** The oldest browsers with all that a board needs, such as CompressionStream and :has(). */
const target = ["es2022", "safari16.4", "ios16.4", "chrome111", "firefox121"];

/** A style sheet is imported as text, for a shadow root, with the prefixes that `target` needs. */
const styleSheetsAsText = {
  name: "style sheets as text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { loader: "css", sourcefile: path, target, minify: true };
      const { code, warnings } = await transform(await readFile(path), options);
      return { loader: "text", contents: code, warnings };
    });
  },
};

await build({
  entryPoints: {
    widget: "hosts/main.ts",
    loader: "hosts/page/loader.ts",
    holder: "hosts/page/holder.ts",
    myst: "hosts/page/myst.ts",
  },
  outdir: "../src/sparselife/widget/static",
  bundle: true,
  minify: true,
  format: "esm",
  target,
  loader: { ".py": "text" },
  plugins: [styleSheetsAsText],
});
