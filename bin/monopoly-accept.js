#!/usr/bin/env node
// CommonJS, because Node starts it sooner than a module.
const { existsSync } = require("node:fs");

// From Node 22.8. Node checks each cache before it uses it, and does without where none can be kept.
require("node:module").enableCompileCache?.();

const args = process.argv.slice(2);
const names = args[0] === "run" ? args.slice(1) : args;
// No subcommand or option looks like a path.
const onlyPaths = names.length > 0 && names.every((name) => !name.startsWith("-") && /[./\\]/.test(name));

if (!existsSync(`${__dirname}/../dist/cli/main.js`)) {
  console.error("error: monopoly-accept is not built yet. Run `npm ci` in its folder first.");
  process.exitCode = 2;
} else if (onlyPaths) {
  require("../dist/cli/plain-run.cjs").plainRun(names);
} else {
  import("../dist/cli/main.js");
}
