import { readFileSync, writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { expect } from "vitest";

/** Whether this is `npm run regenerate`. It is not Vitest's `--update`, so that nothing pinned changes in passing. */
export const regenerating = import.meta.env.MODE === "regenerate";

/** A committed file must be this text. */
export function expectCurrent(path, text) {
  if (regenerating) writeFileSync(path, text);
  expect(readFileSync(path, "utf8"), `${path} is out of date: run "npm run regenerate" and review the diff`).toBe(text);
}

export async function formatted(path, text) {
  return format(text, { ...(await resolveConfig(path)), filepath: path });
}
