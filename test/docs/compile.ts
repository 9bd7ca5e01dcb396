import { resolve } from "node:path";
import ts from "typescript";
import entryPoints from "../../scripts/entry-points.json";

export const OPTIONS = {
  strict: true,
  checkJs: true,
  target: "es2023",
  module: "preserve",
  moduleDetection: "force",
  jsx: "react-jsx",
  jsxImportSource: "preact",
  types: ["node", "vite/client"],
  typeRoots: [resolve("node_modules/@types"), resolve("node_modules")],
  paths: Object.fromEntries(entryPoints.map(({ specifier, source }) => [specifier, [resolve(source)]])),
};

/** "Parameter implicitly has an 'any' type", in its three forms. */
const UNANNOTATED_PARAMETER = [7006, 7019, 7031];

/** Makes one program of all the samples, and returns a function that lists the type errors of one of them. */
export const compile = (samples) => compileWith(OPTIONS, samples);

export function compileWith(compilerOptions, samples) {
  const { options } = ts.convertCompilerOptionsFromJson(compilerOptions, ".");
  const program = ts.createProgram({ rootNames: samples.map(({ file }) => file), options });
  return ({ page, file }) => {
    const source = program.getSourceFile(file);
    return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)]
      .filter(({ code }) => !(/jsx?$/.test(file) && UNANNOTATED_PARAMETER.includes(code)))
      .map(({ start, messageText }) => {
        const line = source.getLineAndCharacterOfPosition(start).line + 1;
        return `${page}:${line}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`;
      });
  };
}
