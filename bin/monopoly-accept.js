#!/usr/bin/env node
const main = new URL("../dist/cli/main.js", import.meta.url);

try {
  await import(main.href);
} catch (error) {
  if (error?.code !== "ERR_MODULE_NOT_FOUND" || (await import("node:fs")).existsSync(main)) throw error;
  console.error("error: monopoly-accept is not built yet. Run `npm ci` in its folder first.");
  process.exitCode = 2;
}
