import type { GameEvent } from "../../engine/events.js";
import type { MonopolyStep } from "../../engine/invariants/index.js";

/** How often the players' own moves met each situation. Staging does not count. */
export interface Reach {
  /** From the bank, at their price. */
  readonly deedsBought: number;
  readonly cardsDrawn: number;
  readonly playersJailed: number;
  readonly hotelsBuilt: number;
  /** Times that the bank's last house or hotel was built. */
  readonly lastBuildingsTaken: number;
  readonly deedsAuctioned: number;
  /** Houses and hotels, in a shortage. */
  readonly buildingsAuctioned: number;
  readonly tradesMade: number;
  /** Payments for which a player had to raise cash. */
  readonly debts: number;
  /** Debts of a player whose turn it was not. */
  readonly debtsOutOfTurn: number;
  /** Debts that arose from settling another. */
  readonly chainedDebts: number;
  readonly bankruptcies: number;
  readonly gamesEnded: number;
}

const CORNERS: Record<keyof Reach, (event: GameEvent, step: MonopolyStep) => boolean> = {
  deedsBought: (event) => event.type === "deedMoved" && event.reason === "purchase",
  cardsDrawn: (event) => event.type === "cardDrawn",
  playersJailed: (event) => event.type === "jailed",
  hotelsBuilt: (event, { before }) =>
    event.type === "buildingsChanged" && event.reason === "built" && event.hotel && !before.deeds[event.place]?.hotel,
  lastBuildingsTaken: (event, { before, after }) =>
    event.type === "buildingsChanged" &&
    event.reason === "built" &&
    ((after.bank.houses === 0 && before.bank.houses !== 0) || (after.bank.hotels === 0 && before.bank.hotels !== 0)),
  deedsAuctioned: (event) => event.type === "auctionStarted" && typeof event.lot === "number",
  buildingsAuctioned: (event) => event.type === "auctionStarted" && typeof event.lot !== "number",
  tradesMade: (event) => event.type === "tradeClosed" && event.reason === "accepted",
  debts: (event) => event.type === "debtOpened",
  debtsOutOfTurn: (event, { after }) => event.type === "debtOpened" && event.player !== after.turn.player,
  chainedDebts: (event, { before }) => event.type === "debtOpened" && before.phase.type === "debt",
  bankruptcies: (event) => event.type === "playerOut" && event.reason === "bankrupt",
  gamesEnded: (event) => event.type === "gameOver",
};

const NAMES = Object.keys(CORNERS) as (keyof Reach)[];

type Counts = Record<keyof Reach, number>;

export function emptyReach(): Counts {
  return Object.fromEntries(NAMES.map((name) => [name, 0])) as Counts;
}

export function addToReach(reach: Counts, step: MonopolyStep): void {
  if (!("player" in step.action)) return;
  for (const event of step.events) for (const name of NAMES) if (CORNERS[name](event, step)) reach[name]++;
}
