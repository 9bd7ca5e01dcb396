import { type ActionRule, isWhole } from "../core/action-rule.js";
import { checkAwaited, checkCash, checkDeed, checkMoment, checkOption, checkOwner } from "../core/checks.js";
import { pay, setMortgaged } from "../core/holdings.js";
import { deedAt, playerAt } from "../core/lookup.js";
import type { Check } from "../refusals.js";
import { debtOf } from "../seats.js";
import type { Seat, Situation, Task } from "../state.js";
import { checkKeepsSite } from "./building.js";
import { builtInGroup, isBuilt, mortgageInterest, mortgageValue } from "./values.js";

/** Whether the rules allow mortgages and the player has a deed that could take one, leaving aside the moment. */
export function hasDeedToMortgage(game: Situation, seat: Seat): boolean {
  return game.rules.mortgaging && playerAt(game, seat).deeds.some((place) => !checkMortgageable(game, place));
}

/** What it costs to lift a mortgage now: principal and interest, or the principal alone for a deed just received. */
export function unmortgageCost(game: Situation, place: number): number {
  return mortgageValue(game, place) + (isJustReceived(game, place) ? 0 : mortgageInterest(game, place));
}

/** The interest that whoever receives these deeds in a trade pays at once, on those that are mortgaged. */
export function transferFees(game: Situation, places: readonly number[]): number {
  let fees = 0;
  for (const place of places) if (deedAt(game, place).mortgaged) fees += mortgageInterest(game, place);
  return game.rules.mortgageTransferFee ? fees : 0;
}

/** What follows when deeds have gone from one player to another: all the fees, and then each chance to lift. */
export function transferTasks(game: Situation, places: readonly number[]): Task[] {
  if (!game.rules.mortgageTransferFee) return [];
  const fees: Task[] = [];
  const choices: Task[] = [];
  for (const place of places) {
    const { owner, mortgaged } = deedAt(game, place);
    if (owner === null || !mortgaged) continue;
    const amount = transferFees(game, [place]);
    fees.push({ type: "charge", payment: { from: owner, to: "bank", amount, reason: "mortgageFee", place } });
    choices.push({ type: "open", phase: { type: "mortgagedDeed", player: owner, place } });
  }
  return [...fees, ...choices];
}

export function checkGroupIsBare(game: Situation, place: number): Check {
  const built = builtInGroup(game, place);
  return built === undefined ? undefined : { code: "groupHasBuildings", place: built };
}

export function checkMortgageable(game: Situation, place: number): Check {
  const deed = deedAt(game, place);
  if (isBuilt(deed)) return { code: "hasBuildings", place };
  if (deed.mortgaged) return { code: "isMortgaged", place };
  return game.rules.mortgageNeedsBareGroup ? checkGroupIsBare(game, place) : undefined;
}

function isJustReceived({ phase }: Situation, place: number): boolean {
  return phase.type === "mortgagedDeed" && phase.place === place;
}

export const mortgage: ActionRule<"mortgage"> = {
  fields: { place: isWhole },
  check: (game, { player, place }) =>
    checkOption(game.rules.mortgaging, "mortgaging") ??
    checkMoment(game, player, "raise") ??
    checkDeed(game, place) ??
    checkOwner(game, player, place) ??
    checkMortgageable(game, place) ??
    checkKeepsSite(game, player, place),
  apply(draft, { player, place }) {
    setMortgaged(draft, place, true, "owner");
    pay(draft, { from: "bank", to: player, amount: mortgageValue(draft.state, place), reason: "mortgage", place });
  },
  candidates: (game, player) => playerAt(game, player).deeds.map((place) => ({ type: "mortgage", player, place })),
};

export const unmortgage: ActionRule<"unmortgage"> = {
  fields: { place: isWhole },
  check: (game, { player, place }) =>
    checkOption(game.rules.unmortgaging, "unmortgaging") ??
    (isJustReceived(game, place) ? checkAwaited(game, player, "mortgagedDeed") : checkMoment(game, player, "spend")) ??
    checkDeed(game, place) ??
    checkOwner(game, player, place) ??
    (deedAt(game, place).mortgaged ? undefined : { code: "notMortgaged", place }) ??
    // What a debtor raised by a trade is spoken for.
    checkCash(game, player, unmortgageCost(game, place) + (debtOf(game, player)?.payment.amount ?? 0)),
  apply(draft, { player, place }) {
    pay(draft, { from: player, to: "bank", amount: unmortgageCost(draft.state, place), reason: "unmortgage", place });
    setMortgaged(draft, place, false, "owner");
    if (isJustReceived(draft.state, place)) draft.close();
  },
  candidates: (game, player) => playerAt(game, player).deeds.map((place) => ({ type: "unmortgage", player, place })),
};

export const keepMortgage: ActionRule<"keepMortgage"> = {
  traits: { declines: true },
  fields: {},
  check: (game, { player }) => checkAwaited(game, player, "mortgagedDeed"),
  apply: (draft) => draft.close(),
};
