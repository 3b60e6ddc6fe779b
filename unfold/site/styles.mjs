// Prints the sheets, lowered by Lightning CSS: node styles.mjs NODE_MODULES BROWSERSLIST SHEET...
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const [modules, query, ...sheets] = process.argv.slice(2);
const require = createRequire(modules);
const { browserslistToTargets, transform } = require("lightningcss-wasm");
const targets = browserslistToTargets(require("browserslist")(query));

for (const filename of sheets) {
  try {
    const { code } = transform({ filename, code: readFileSync(filename), targets, minify: true });
    process.stdout.write(`${Buffer.from(code)}\n`);
  } catch (error) {
    console.error(`${filename}, line ${error.loc?.line}: ${error.message}`);
    process.exitCode = 1;
    break;
  }
}
