import { BotError } from "../../analysis/bot-error.js";
import { type Fault, faultOf } from "../../analysis/node/protocol.js";
import { builtInMeasures } from "../../analysis/measures.js";
import { MeasureError } from "../../analysis/own-measures.js";
import type { Plan } from "../../analysis/plan.js";
import { scorerOf, seatingOf } from "../../analysis/play-study.js";
import { missing } from "../../engine/core/lookup.js";
import { printable } from "../../kit/printable.js";
import { counted } from "../../report/findings/figures.js";
import { UsageError } from "../../script/node/usage-error.js";
import { describeEvent } from "../../text/describe.js";
import { gameFor } from "../../variants/game-for.js";
import { complain, standardOutput } from "../output.js";
import { commandLine } from "../shell-word.js";
import { nameOf, type Request } from "./request.js";

/** Tells one game as it goes. It runs on the main thread, where a debugger can follow it. */
export function replayGame(plan: Plan, seed: number): void {
  const [arm = missing("arm"), ...others] = plan.arms;
  if (others.length > 0) throw new UsageError("--replay tells one game, so give each --sweep one value");
  const output = standardOutput();
  const say = (line: string) => {
    output.write(`${printable(line)}\n`);
    // The next move may never come.
    output.flush();
  };
  const names = plan.outline.players ?? plan.bots.map((_, seat) => `Player ${seat + 1}`);
  const players = names.map((name) => ({ name }));
  const game = gameFor(arm.game);
  const named = arm.from ?? game.createGame({ players });
  seatingOf(plan, seed).forEach(({ name }, seat) => say(`Seat ${seat}: ${names[seat] ?? ""}, played by ${name}`));
  try {
    const { values, length } = scorerOf(plan, arm, {
      onEvent: (event) => say(describeEvent(event, named, { plugins: game.plugins })),
    })(seed);
    say(`The game ${length ? "ended" : "was capped"} after ${counted(length ?? plan.outline.maxRounds, "round")}.`);
    for (const [name] of builtInMeasures(plan.outline)) values.delete(name);
    if (plan.measures.length > 0) for (const [name, value] of values) say(`${name}: ${String(value)}`);
  } catch (error) {
    complain(`error: ${faultOf(error, { seed, arm: 0 }).message}`);
    const cause = error instanceof BotError || error instanceof MeasureError ? error.cause : error;
    if (cause instanceof Error && cause.stack) complain(cause.stack);
    process.exitCode = 1;
  }
}

export function reportFault({ message, seed, arm, seat }: Fault, request: Request, plan: Plan): void {
  const { ruleSet, settings } = plan.arms[arm] ?? missing("arm");
  const isCompared = ruleSet !== plan.arms[0]?.ruleSet;
  const options = {
    rules: isCompared ? request.compare?.find((text) => nameOf(text) === ruleSet.name) : request.rules,
    sweep: Object.entries(settings).map(([name, value]) => `${name}=${String(value)}`),
    measure: request.measure,
    from: request.from,
    bots: request.bots.join(","),
    "max-rounds": String(plan.outline.maxRounds),
    replay: String(seed),
  };
  const words = Object.entries(options).flatMap(([name, values = []]) =>
    [values].flat().flatMap((value) => [`--${name}`, value]),
  );
  const bot = seat === undefined ? "" : `That bot is ${seatingOf(plan, seed)[seat]?.name ?? ""}. `;
  complain(`error: ${message}\n${bot}To watch that game:\n  ${commandLine("simulate", ...words)}`);
  process.exitCode = 1;
}
