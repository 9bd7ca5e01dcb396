import { readdirSync } from "node:fs";
import { join } from "node:path";

/** Our Monopoly scripts. The folders beside them hold those of the example games, which have facades of their own. */
export const MONOPOLY_SCRIPTS = readdirSync("acceptance-scripts")
  .filter((name) => name.endsWith(".txt"))
  .map((name) => join("acceptance-scripts", name));
