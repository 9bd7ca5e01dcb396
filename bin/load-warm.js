// A run of a few thousand commands is over in a tenth of a second, and most of that would go on compiling.
const fs = require("node:fs");
const { createRequire } = require("node:module");
const { dirname } = require("node:path");
const { setFlagsFromString } = require("node:v8");
const { Script } = require("node:vm");

/**
 * Loads a CommonJS bundle, and keeps its bytecode beside it for the next start, as Python does. Where the folder cannot
 * be written to, each start just compiles again.
 */
module.exports = function loadWarm(file) {
  // V8 checks only the length of the source that a cache was made from, so the name holds the file's time as well.
  const cache = `${file}.${process.versions.v8}.${fs.statSync(file).mtimeMs}.cache`;
  const cachedData = read(cache);
  const source = `(function (exports, require, module, __filename, __dirname) {${fs.readFileSync(file, "utf8")}\n})`;
  const script = new Script(source, { filename: file, cachedData });
  if (cachedData === undefined || script.cachedDataRejected) {
    process.on("exit", () => save(cache, script));
  } else if (process.versions.node.startsWith("20.")) {
    // Node 20 starts optimising so soon that a short run pays for it and is over before it gains. A cache is tied to
    // V8's flags, so the run that makes one leaves them alone.
    setFlagsFromString("--interrupt-budget=2000000");
  }

  const bundle = { exports: {} };
  script.runInThisContext()(bundle.exports, createRequire(file), bundle, file, dirname(file));
  return bundle.exports;
};

/** It may be missing, or another user's. */
function read(cache) {
  try {
    return fs.readFileSync(cache);
  } catch {
    return undefined;
  }
}

function save(cache, script) {
  try {
    // Before the bytecode is made, so that a folder that is closed to us costs nothing.
    fs.accessSync(dirname(cache), fs.constants.W_OK);
    fs.writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
    fs.renameSync(`${cache}.${process.pid}`, cache);
  } catch {
    // It is only a cache.
  }
}
