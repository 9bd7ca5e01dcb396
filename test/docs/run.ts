import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { transformSync } from "esbuild";
import ts from "typescript";

const SECONDS = 45;
const VITEST = resolve("node_modules/vitest/vitest.mjs");

const runnable = (file) => file.replace(/\.(ts|tsx|jsx)$/, ".js");
const squeezed = (text) => text.replace(/\s+/g, " ").trim();

/** Each `console.log(…)` that has a comment after it, with where its callee stands and the line of the comment. */
function promisesOf({ file, content }) {
  const source = ts.createSourceFile(file, content, ts.ScriptTarget.Latest, true);
  const promises = [];
  (function visit(node) {
    if (ts.isCallExpression(node) && node.expression.getText() === "console.log") {
      const [, expected] = /^\)*;? *\/\/ (.*)/.exec(content.slice(node.end)) ?? [];
      const line = source.getLineAndCharacterOfPosition(node.end).line + 1;
      if (expected) promises.push({ start: node.getStart(), end: node.expression.end, line, expected });
    }
    ts.forEachChild(node, visit);
  })(source);
  return promises;
}

/** Stands in for `console.log`. It writes to a file, which works the same under Node and under Vitest. */
const recorder = (line) =>
  `void ((...values) => process.getBuiltinModule("fs").appendFileSync(process.env.PRINTED, ` +
  `JSON.stringify([${line}, process.getBuiltinModule("util").format(...values)]) + "\\n"))`;

/** Writes the JavaScript that runs for a sample. Its stack traces point into the page. */
export function transpile(sample) {
  const recording = promisesOf(sample).reduceRight(
    (text, { start, end, line }) => text.slice(0, start) + recorder(line) + text.slice(end),
    sample.content,
  );
  const { code } = transformSync(recording, {
    loader: sample.file.endsWith(".ts") ? "ts" : "tsx",
    jsx: "automatic",
    jsxImportSource: "preact",
    target: "node20",
    sourcemap: "inline",
    sourcefile: resolve(sample.page),
  });
  writeFileSync(runnable(sample.file), code);
}

function argumentsFor({ file, content }) {
  if (!/from "(monopoly-accept\/)?vitest"/.test(content)) return ["--enable-source-maps", runnable(file)];
  const config = `${file}.config.mjs`;
  writeFileSync(config, `export default ${JSON.stringify({ test: { include: [runnable(file)] } })};`);
  return [VITEST, "run", "--config", config, "--configLoader", "native"];
}

function matches(printed, expected) {
  const parts = expected.split(/…|\.\.\./).map((part) => squeezed(part).replace(/[^\w ]/g, "\\$&"));
  return new RegExp(`^${parts.join(".*")}$`).test(printed);
}

/** Runs a transpiled sample in its page's folder, and lists what went wrong. */
export async function run(sample) {
  const { page, folder, file } = sample;
  const log = `${file}.printed`;
  writeFileSync(log, "");
  try {
    const env = { ...process.env, NO_COLOR: "1", PRINTED: log };
    const options = { cwd: folder, env, timeout: SECONDS * 1000, maxBuffer: 1e8 };
    await promisify(execFile)(process.execPath, argumentsFor(sample), options);
  } catch ({ killed, stderr }) {
    const line = new RegExp(`${page}:(\\d+)`).exec(stderr)?.[1] ?? sample.line;
    return [`${page}:${line}: ${killed ? `still running after ${SECONDS} s` : `failed when run\n${stderr}`}`];
  }
  const records = readFileSync(log, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((record) => JSON.parse(record));
  return promisesOf(sample).flatMap(({ line, expected }) => {
    const texts = records.filter(([at]) => at === line).map(([, text]) => squeezed(text));
    if (texts.length > 0 && matches(texts.join(", "), expected)) return [];
    return `${page}:${line}: printed ${texts.join(", ") || "nothing"}, but its comment says ${expected}`;
  });
}
