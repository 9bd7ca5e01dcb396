import type { Command } from "commander";

interface Subcommand {
  readonly summary: string;
  /** Its module, whose `define` adds the arguments, the options and the action. */
  readonly load: () => Promise<{ define(command: Command): void }>;
}

export const SUBCOMMANDS: Record<string, Subcommand> = {
  run: { summary: "run acceptance scripts (the default)", load: () => import("./run.js") },
  check: { summary: "find faults in rules or in a student's program", load: () => import("./check.js") },
  grade: { summary: "give a mark to each student's program", load: () => import("./grade.js") },
  play: { summary: "play in the terminal", load: () => import("./play.js") },
  serve: { summary: "play in the browser, and host rooms", load: () => import("./serve.js") },
  generate: { summary: "write new acceptance scripts", load: () => import("./generate.js") },
  simulate: { summary: "play many games between bots, and report on them", load: () => import("./simulate.js") },
  odds: { summary: "work out exact landing odds, rents and payback", load: () => import("./odds.js") },
  board: { summary: "import or export a board as a spreadsheet", load: () => import("./board.js") },
};
