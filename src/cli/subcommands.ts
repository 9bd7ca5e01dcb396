import type { Command } from "commander";

interface Subcommand {
  readonly summary: string;
  /** Its module, whose `define` adds the arguments, the options and the action. */
  readonly load: () => Promise<{ define(command: Command): void }>;
}

export const SUBCOMMANDS: Record<string, Subcommand> = {
  run: { summary: "run acceptance scripts (the default)", load: () => import("./run.js") },
  check: { summary: "property-test a rule set or a variant", load: () => import("./check.js") },
  grade: { summary: "mark a whole class of submissions", load: () => import("./grade.js") },
  play: { summary: "play in the terminal", load: () => import("./play.js") },
  serve: { summary: "play in the browser, and host rooms", load: () => import("./serve.js") },
  generate: { summary: "write fresh acceptance scripts from a seed", load: () => import("./generate.js") },
  simulate: { summary: "play many games between bots, and report on them", load: () => import("./simulate.js") },
  odds: { summary: "work out exact landing odds, rents and payback", load: () => import("./odds.js") },
  board: { summary: "turn a board into a spreadsheet, and back", load: () => import("./board.js") },
};
