import { actionsOf } from "../engine/core/dispatch.js";
import { placeAt, playerAt } from "../engine/core/lookup.js";
import { isWayForward } from "../engine/core/rulebook.js";
import { INVARIANTS } from "../engine/invariants/index.js";
import { invariantsOf } from "../engine/plugins/invariants.js";
import type { PluginHooks } from "../engine/plugins/plugin-hooks.js";
import { waitingFor } from "../engine/seats.js";
import type { GameState, Payment, PaymentReason, Phase, PhaseOf, Seat, Task, Trade } from "../engine/state.js";
import { checkTrade } from "../engine/trade/trade-terms.js";
import { firstViolation } from "../kit/violation.js";
import { isProperty } from "../rules/board.js";
import { withItsOptions } from "../rules/cards.js";
import type { Problem } from "../rules/input-error.js";
import { extraFault, pluginPhaseFault, pluginTaskFault } from "./stored-plugins.js";

/** What is wrong, or else nothing. */
type Fault = string | false | undefined;

/** What keeps a well-formed state from being a game. Each stage relies on those before it having found nothing. */
export function stateProblems(state: GameState, hooks: PluginHooks | undefined): Problem[] {
  for (const stage of [playerProblems, brokenInvariants, pendingProblems, deadEnds]) {
    const problems = stage(state, hooks);
    if (problems.length > 0) return problems;
  }
  return [];
}

const at = (path: string, fault: Fault): Problem[] => (fault ? [{ path, message: fault }] : []);
const hasRepeats = (values: readonly unknown[]) => new Set(values).size < values.length;

function playerProblems({ players }: GameState): Problem[] {
  return (["name", "token"] as const).flatMap((field) =>
    at("players", hasRepeats(players.map((player) => player[field])) && `two have the same ${field}`),
  );
}

function brokenInvariants(state: GameState, hooks?: PluginHooks): Problem[] {
  const broken = INVARIANTS.flatMap(({ name, state: holds }) => {
    const verdict = holds?.(state);
    return at("", verdict === false ? `breaks the invariant ${name}` : verdict !== true && verdict);
  });
  if (broken.length > 0 || !hooks) return broken;
  return hooks.plugins.flatMap(({ id, definition }) => {
    const violation = firstViolation(invariantsOf([definition], hooks), state);
    return at(`plugins.${id}`, violation && `breaks the invariant ${violation.invariant}: ${violation.message}`);
  });
}

/** The engine trusts the work that it has left itself, so the invariants say little about it. */
function pendingProblems(state: GameState, hooks?: PluginHooks): Problem[] {
  const { phase, agenda } = state;
  return [
    ...at("phase", phaseFault(state, phase, hooks)),
    ...state.deeds.flatMap(({ extra }, place) => at(`deeds[${place}].extra`, extra && extraFault(extra, hooks))),
    ...at("agenda", phase.type === "over" && agenda.length > 0 && "must be empty, as the game is over"),
    ...agenda.flatMap((task, index) => at(`agenda[${index}]`, taskFault(state, task, hooks))),
  ];
}

function phaseFault(state: GameState, phase: Phase, hooks?: PluginHooks): Fault {
  switch (phase.type) {
    case "purchase":
      return turnFault(state, phase.player) || deedFault(state, phase.place);
    case "mortgagedDeed":
      return deedFault(state, phase.place);
    case "tax": {
      const { kind, name } = placeAt(state, phase.place);
      return turnFault(state, phase.player) || (kind !== "tax" && `${name} charges no tax`);
    }
    case "dice":
      return turnFault(state, phase.player);
    case "card":
      return turnFault(state, phase.player) || drawFault(state, phase);
    case "cardChoice":
      return (
        turnFault(state, phase.player) ||
        (state.rules.decks[phase.deck][phase.card - 1]?.effect !== "choice" && "that card gives no choice")
      );
    case "debt":
      return paymentFault(phase.payment) || (phase.payment.from !== phase.player && "the debt is another player's");
    case "auction":
      return auctionFault(state, phase);
    case "trade":
      return phase.player === phase.trade.to
        ? tradeFault(state, phase.trade, hooks)
        : "the offer is made to another player";
    case "over":
      return hasRepeats(phase.winners) && "a winner is named twice";
    case "plugin":
      return pluginPhaseFault(phase, hooks);
    case "roll":
    case "endTurn":
    case "placement":
      return undefined;
  }
}

function taskFault(state: GameState, task: Task, hooks?: PluginHooks): Fault {
  switch (task.type) {
    case "charge":
      return (task.payment.reason !== "plugin" || task.payment.from !== "bank") && paymentFault(task.payment);
    case "draw":
    case "throwForRent":
    case "leaveJail":
      return turnFault(state, task.player);
    case "auction":
      return deedFault(state, task.place);
    case "open":
      return phaseFault(state, task.phase);
    case "plugin":
      return pluginTaskFault(state, task, hooks);
  }
}

/** A plug-in may move any player's token. */
function turnFault(state: GameState, seat: Seat): Fault {
  return !state.rules.plugins && seat !== state.turn.player && `it is not ${playerAt(state, seat).name}'s turn`;
}

function deedFault(state: GameState, place: number): Fault {
  const spot = placeAt(state, place);
  return !isProperty(spot) && `${spot.name} cannot be owned`;
}

function drawFault(state: GameState, { player, deck }: PhaseOf<"card">): Fault {
  const { kind, name } = placeAt(state, playerAt(state, player).position);
  const { plugins, decks } = state.rules;
  const isOption = [...decks.chance, ...decks.chest].flatMap(withItsOptions).some(({ effect }) => effect === "draw");
  return !plugins && !isOption && kind !== deck && `no ${deck} card is drawn on ${name}`;
}

/** What can be owed to another player, and what to the bank or the pot. Any other payment is made on the spot. */
const OWED_TO_PLAYERS: readonly PaymentReason[] = ["rent", "card", "plugin"];
const OWED_TO_BANK: readonly PaymentReason[] = ["tax", "card", "jailFine", "mortgageFee", "plugin"];

function paymentFault({ from, to, reason }: Payment): Fault {
  if (typeof from !== "number") return "only a player can owe money";
  if (from === to) return "a player owes themselves";
  const [reasons, creditor] = typeof to === "number" ? [OWED_TO_PLAYERS, "a player"] : [OWED_TO_BANK, `the ${to}`];
  return !reasons.includes(reason) && `a ${reason} payment cannot be owed to ${creditor}`;
}

function auctionFault(state: GameState, { lot, bidders, bids, waiting }: PhaseOf<"auction">): Fault {
  if ([bidders, waiting, bids.map(({ player }) => player)].some(hasRepeats)) return "a bidder is named twice";
  if (bids.some(({ amount }, index) => amount >= (bids[index - 1]?.amount ?? Infinity))) {
    return "the bids must run from the highest down";
  }
  if (typeof lot === "number") return undefined;
  if (bids.length === 0) return `nobody has asked for the ${lot}`;
  const siteless = bidders.find(
    (player) => !canGoOn({ ...state, phase: { type: "placement", player, building: lot } }, player),
  );
  return siteless !== undefined && `${playerAt(state, siteless).name} bids for a ${lot}, but has nowhere to put it`;
}

function tradeFault(state: GameState, trade: Trade, hooks?: PluginHooks): Fault {
  if (hasRepeats([...trade.give.deeds, ...trade.take.deeds])) return "the offer names a deed twice";
  const refusal = checkTrade(state, trade, hooks);
  return refusal && `the offer could not have been made (${refusal.code})`;
}

function canGoOn(state: GameState, seat: Seat, hooks?: PluginHooks): boolean {
  return actionsOf(state, seat, hooks).some(isWayForward);
}

/** Plug-ins are asked only about a decision of their own: what they forbid is no damage to a save. */
function deadEnds(state: GameState, hooks?: PluginHooks): Problem[] {
  return waitingFor(state).flatMap((seat) =>
    at(
      "phase",
      !canGoOn(state, seat, state.phase.type === "plugin" ? hooks : undefined) &&
        `the game waits for ${playerAt(state, seat).name}, who has no move`,
    ),
  );
}
