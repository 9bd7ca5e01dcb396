import { BotError } from "../../analysis/bot-error.js";
import { type Fault, faultOf } from "../../analysis/node/protocol.js";
import type { Plan } from "../../analysis/plan.js";
import { playGame } from "../../analysis/play-game.js";
import { gamePlanOf, seatingOf } from "../../analysis/play-study.js";
import { printable } from "../../kit/printable.js";
import { counted } from "../../report/findings/figures.js";
import { describeEvent } from "../../text/describe.js";
import { gameFor } from "../../variants/game-for.js";
import { complain, standardOutput } from "../output.js";
import { commandLine } from "../shell-word.js";
import type { Request } from "./request.js";

/** Tells one game as it goes. It runs on the main thread, where a debugger can follow it. */
export function replayGame(plan: Plan, seed: number): void {
  const output = standardOutput();
  const say = (line: string) => {
    output.write(`${printable(line)}\n`);
    // The next move may never come.
    output.flush();
  };
  const names = plan.outline.players ?? plan.bots.map((_, seat) => `Player ${seat + 1}`);
  const players = names.map((name) => ({ name }));
  const game = gameFor(plan.rules.game);
  const named = plan.rules.from ?? game.createGame({ players });
  seatingOf(plan, seed).forEach(({ name }, seat) => say(`Seat ${seat}: ${names[seat] ?? ""}, played by ${name}`));
  try {
    const { winners, rounds } = playGame({
      ...gamePlanOf(plan, plan.rules, seed),
      onEvent: (event) => say(describeEvent(event, named, { plugins: game.plugins })),
    });
    say(`The game ${winners.length > 0 ? "ended" : "was capped"} after ${counted(rounds, "round")}.`);
  } catch (error) {
    complain(`error: ${faultOf(error, { seed, side: "rules", seat: undefined }).message}`);
    const cause = error instanceof BotError ? error.cause : error;
    if (cause instanceof Error && cause.stack) complain(cause.stack);
    process.exitCode = 1;
  }
}

export function reportFault({ message, seed, side, seat }: Fault, request: Request, plan: Plan): void {
  const options = {
    rules: request[side],
    from: request.from,
    bots: request.bots.join(","),
    "max-rounds": String(plan.outline.maxRounds),
    replay: String(seed),
  };
  const words = Object.entries(options).flatMap(([name, value]) => (value ? [`--${name}`, value] : []));
  const bot = seat === undefined ? "" : `That bot is ${seatingOf(plan, seed)[seat]?.name ?? ""}. `;
  complain(`error: ${message}\n${bot}To watch that game:\n  ${commandLine("simulate", ...words)}`);
  process.exitCode = 1;
}
