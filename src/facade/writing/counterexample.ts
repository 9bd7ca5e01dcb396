import type { Action } from "../../engine/actions.js";
import { invariants } from "../../engine/invariants/index.js";
import type { GameState } from "../../engine/state.js";
import type { MonopolyGame } from "../../engine/variant.js";
import { deepFreeze, firstDifference } from "../../kit/json.js";
import type { Violation } from "../../kit/violation.js";
import type { GameRecord } from "../../save/record.js";
import { createFacade } from "../index.js";
import { type Call, call, callLine, commentLine, textOf } from "./lines.js";
import { actionCalls, chanceCalls, eventsBeforeFault, type Move } from "./moves.js";
import { createCalls, ruleCalls, scriptable } from "./opening.js";
import { narration, paragraphs } from "./to-script.js";

/** How every such script begins. */
export const COUNTEREXAMPLE_HEADING = "This game breaks the invariant";
/** How its second line begins. */
export const SAME_RULES = "Run it with the same --rules.";
/** The comment in one that passes all the same. */
export const NOT_SHOWN = "A script cannot show this fault. These are the actions:";

/** Some commands, and the comments above them. Under `attempt`, the last may be refused. */
interface Block {
  readonly comments: readonly string[];
  readonly calls: readonly Call[];
  readonly attempt: boolean;
}

/**
 * A game that breaks an invariant, as a script that fails under the faulty game and passes under the mended one. So it
 * expects no value, and merely attempts the players' moves, which mending might rule out.
 */
export function counterexampleScript(game: MonopolyGame, record: GameRecord, violation: Violation): string {
  const { invariant } = violation;
  const setup = scriptable(record.setup);
  let state = deepFreeze(game.createGame(setup));
  const rules = firstDifference(state.rules, game.rules) ? ruleCalls(state.rules) : [];
  const blocks: Block[] = [{ comments: [], calls: [...rules, ...createCalls(setup, state, game)], attempt: false }];

  for (const action of record.actions) {
    const move = moveOf(game, state, action);
    blocks.push({
      comments: narration(move, game),
      calls: [...chanceCalls(move), ...actionCalls(move, game)],
      attempt: "player" in action,
    });
    state = move.after;
  }
  // Naming a variant's own invariant keeps the script from passing when it is run without the variant.
  const isOwn = !Object.hasOwn(invariants, invariant) && game.invariants.some(({ name }) => name === invariant);
  blocks.push({
    comments: [],
    calls: [call("checkInvariants", isOwn ? { including: invariant } : {})],
    attempt: false,
  });

  const actions = record.actions.map((action) => JSON.stringify(action));
  const comments = fails(game, blocks)
    ? [headingOf(violation), `${SAME_RULES} It passes once the fault is mended.`].map(commentLine)
    : listing(violation, actions);
  return paragraphs([comments, ...linesOf(blocks)]);
}

const headingOf = ({ invariant, message }: Violation) => `${COUNTEREXAMPLE_HEADING} ${invariant}: ${message}`;

/** The comments that tell a game whose fault no commands can show. */
export function listing(violation: Violation, lines: readonly string[]): string[] {
  return [headingOf(violation), NOT_SHOWN, ...lines].map(commentLine);
}

function moveOf(game: MonopolyGame, before: GameState, action: Action): Move {
  let result;
  try {
    result = deepFreeze(game.reduce(before, action));
  } catch {
    // Throwing is the fault that the script is to show. It must meet the same dice and cards.
    return { before, action, events: eventsBeforeFault(game, before, action), after: before };
  }
  const { events, state: after } = result.ok ? result : { events: [], state: before };
  return { before, action, events, after };
}

/** Set-up commands stay together; each narrated move gets a paragraph. */
function linesOf(blocks: readonly Block[]): string[][] {
  const groups: string[][] = [];
  blocks.forEach(({ comments, calls, attempt }, index) => {
    const lines = calls.map((each, at) => `${attempt && at === calls.length - 1 ? "attempt " : ""}${callLine(each)}`);
    if (index === 0 || comments.length > 0) groups.push([]);
    groups.at(-1)?.push(...comments, ...lines);
  });
  return groups;
}

function fails(game: MonopolyGame, blocks: readonly Block[]): boolean {
  const facade = createFacade({ rules: game });
  try {
    for (const { calls, attempt } of blocks) {
      for (const [at, { command, args }] of calls.entries()) {
        const texts = Object.values(args).map(textOf);
        if (attempt && at === calls.length - 1) facade.call("attempt", [command, ...texts]);
        else facade.call(command, texts);
      }
    }
    return false;
  } catch {
    return true;
  }
}
