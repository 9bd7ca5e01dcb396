#!/usr/bin/env node
// CommonJS, because Node starts it sooner than a module.
const { existsSync } = require("node:fs");

const args = process.argv.slice(2);
const names = args[0] === "run" ? args.slice(1) : args;
// No subcommand or option looks like a path.
const onlyPaths = names.length > 0 && names.every((name) => !name.startsWith("-") && /[./\\]/.test(name));

if (!existsSync(`${__dirname}/../dist/cli/main.js`)) {
  console.error("error: monopoly-accept is not built yet. Run `npm ci` in its folder first.");
  process.exitCode = 2;
} else if (onlyPaths) {
  require("./load-warm.js")(require.resolve("../dist/cli/plain-run.cjs")).plainRun(names);
} else {
  import("../dist/cli/main.js");
}
