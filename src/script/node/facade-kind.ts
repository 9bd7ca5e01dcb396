import { extname } from "node:path";
import { isModuleName } from "./load-module.js";

/** Whether `--facade` names Java: a source file, or a class on a class path. */
export function isJava({ facade, classpath }: { readonly facade?: string; readonly classpath?: string }): boolean {
  if (facade === undefined) return false;
  return extname(facade) === ".java" || (classpath !== undefined && extname(facade) !== ".py" && !isModuleName(facade));
}
