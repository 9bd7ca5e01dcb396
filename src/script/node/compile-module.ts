import { join } from "node:path";
import { createPathsMatcher, getTsconfig, type TsConfigJson } from "get-tsconfig";
import { createJiti, type JitiOptions, type JSXOptions } from "jiti";
import { messageOf } from "../errors.js";

function jsxOptions({
  jsx,
  jsxImportSource,
  jsxFactory,
  jsxFragmentFactory,
}: TsConfigJson.CompilerOptions): JSXOptions {
  const isAutomatic = jsx?.startsWith("react-jsx") || (jsx !== "react" && jsxImportSource !== undefined);
  return isAutomatic
    ? { runtime: "automatic", importSource: jsxImportSource }
    : { runtime: "classic", pragma: jsxFactory, pragmaFrag: jsxFragmentFactory };
}

function factoryComments({ pragma, pragmaFrag }: JSXOptions): string {
  return (pragma ? `\n/** @jsx ${pragma} */` : "") + (pragmaFrag ? `\n/** @jsxFrag ${pragmaFrag} */` : "");
}

/** The nearest tsconfig.json above a module. Most modules need none, so one that cannot be used is only a `problem`. */
function tsconfigOf(path: string): { pathsFrom?: string; jsx: JSXOptions; problem?: string } {
  let jsx = jsxOptions({});
  try {
    const found = getTsconfig(path);
    const options = found?.config.compilerOptions ?? {};
    jsx = jsxOptions(options);
    // jiti would run the declarations in place of the package that they describe.
    const targets = Object.values(options.paths ?? {}).flat();
    const declarations = targets.find((target) => /\.d\.[cm]?ts$/.test(target));
    if (declarations) throw new Error(`its paths lead to ${declarations}, which holds no code`);
    return { jsx, ...(found && createPathsMatcher(found) && { pathsFrom: found.path }) };
  } catch (error) {
    return { jsx, problem: messageOf(error) };
  }
}

/** Imports a user's TypeScript or JSX, with the `paths` and the JSX runtime of its tsconfig.json. */
export async function importCompiled(path: string): Promise<unknown> {
  const { pathsFrom, jsx, problem } = tsconfigOf(path);
  const { fsCache, extensions = [], transform } = createJiti(path).options;
  const options: JitiOptions = {
    interopDefault: false,
    tsconfigPaths: pathsFrom ?? false,
    jsx,
    // Babel learns only from a comment that the import of a JSX factory is in use.
    transform: transform && ((file) => transform({ ...file, source: file.source + factoryComments(jsx) })),
    extensions: [...extensions, ".jsx"],
    // jiti knows a compiled file by its source alone, so each JSX runtime needs a folder of its own.
    fsCache: typeof fsCache === "string" && join(fsCache, encodeURIComponent(Object.values(jsx).join("_"))),
  };
  try {
    return await createJiti(path, options).import(path);
  } catch (error) {
    if (problem && error instanceof Error) error.message += ` (tsconfig.json could not be used: ${problem})`;
    throw error;
  }
}
