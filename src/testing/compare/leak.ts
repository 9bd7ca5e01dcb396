import { type Call, call } from "../../facade/writing/lines.js";
import type { Judge, Ruling } from "../fair/judge.js";
import { withoutPlayer } from "./changes.js";
import { cutDown } from "./cut.js";
import { changesGame, showsAlike } from "./difference.js";
import { type Plan, planOf } from "./plan.js";
import type { Program } from "./program.js";
import { route } from "./route.js";
import { callsOf, firstDifference, judged, type Showing } from "./trial.js";

/** Every try needs a new process, so this is little more than a hundred of them. */
const MOST_WORK = 40_000;

/** The moves of a game that was played before, and its `quitGame`. */
export const movesOf = (script: readonly Ruling[]): Call[] => callsOf(script.filter(changesGame));

/** Likewise for a game that ended in a difference, less the move that made it, which would end a later script too. */
export function movesBefore({ script }: Showing): Call[] {
  const moves = movesOf(script).slice(0, -1);
  return moves.length > 0 ? [...moves, call("quitGame")] : [];
}

/** For a difference that a new process does not show: a script that shows it by playing earlier games first. */
export async function showLeak(
  program: Program,
  start: Judge,
  { script, difference }: Showing,
  earlier: readonly (readonly Call[])[],
): Promise<Showing | undefined> {
  let best: Showing | undefined;
  const limit = program.work + MOST_WORK;
  const isSpent = () => program.work >= limit;
  const holds = async (calls: readonly Call[]) => {
    const candidate = judged(start, calls);
    if (!candidate) return false;
    await program.reset(true);
    const found = await firstDifference(program, candidate, difference);
    if (!found || !showsAlike(found.difference, difference)) return false;
    if (!best || found.script.length < best.script.length) best = found;
    return true;
  };

  const game = [...movesOf(script.slice(0, -1)), ...callsOf(script.slice(-1))];
  if (!(await holds([...earlier.flat(), ...game]))) return undefined;
  const games = await cutDown(earlier, (some) => holds([...some.flat(), ...game]), isSpent);
  let parts = [...games, game];
  for (const [index, part] of [...parts.entries()].reverse()) {
    let plan = planOf(judged(start, part) ?? []);
    const adopt = async (other: Plan) => {
      const otherParts = parts.with(index, callsOf(route(start, other)));
      if (isSpent() || !(await holds(otherParts.flat()))) return false;
      [plan, parts] = [other, otherParts];
      return true;
    };
    if (!plan) continue;
    const whole = plan;
    await cutDown(whole.goals, (goals) => adopt({ ...whole, goals }), isSpent);
    for (const gone of whole.players) if (plan.players.length > 2) await adopt(withoutPlayer(plan, gone.name));
  }
  await cutDown(parts.flat(), holds, isSpent);
  return best;
}
