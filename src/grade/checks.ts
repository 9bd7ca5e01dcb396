import { BUILT_INS } from "../script/built-ins.js";

const CHECKS = new Set(["expect", "expectError", "expectDifferent", "expectWithin", "equalFiles"]);

/** Whether a script's line earns a mark: it is a check, by itself or inside other built-ins such as `repeat`. */
export function isCheck(source: string): boolean {
  const words = source.trim().split(/\s+/);
  for (let at = 0; ;) {
    const builtIn = BUILT_INS.get((words[at] ?? "").replace(/^[^=]*=/, "").toLowerCase());
    if (builtIn && CHECKS.has(builtIn.name)) return true;
    if (!builtIn?.wraps) return false;
    at += 1 + builtIn.params.length;
  }
}
