import { buildSync } from "esbuild";
import { expect, test } from "vitest";

test.each([
  ["createGame, reduce", "index", []],
  ["describeEvent, describeAction", "index", ["Throw the dice"]],
  ["UserInterfaceConnector", "table", ["Throw the dice", "choose your tax"]],
])("a bundle of %s has only the wording that it needs", (names, entry, expected) => {
  const stdin = { contents: `export { ${names} } from "./dist/${entry}.js";`, resolveDir: "." };
  const [{ text }] = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false }).outputFiles;
  const marks = ["Throw the dice", "choose your tax", "Enter a command", "Start page"];
  expect(marks.filter((mark) => text.includes(mark))).toEqual(expected);
});
