import type { GameEvent } from "../../engine/events.js";
import type { MonopolyStep } from "../../engine/invariants.js";

const CORNERS = {
  "deeds bought": (event) => event.type === "deedMoved" && event.reason === "purchase",
  "cards drawn": (event) => event.type === "cardDrawn",
  "players jailed": (event) => event.type === "jailed",
  "hotels built": (event, { before }) =>
    event.type === "buildingsChanged" && event.reason === "built" && event.hotel && !before.deeds[event.place]?.hotel,
  "last buildings taken": (event, { before, after }) =>
    event.type === "buildingsChanged" &&
    event.reason === "built" &&
    ((after.bank.houses === 0 && before.bank.houses !== 0) || (after.bank.hotels === 0 && before.bank.hotels !== 0)),
  "deeds auctioned": (event) => event.type === "auctionStarted" && typeof event.lot === "number",
  "buildings auctioned": (event) => event.type === "auctionStarted" && typeof event.lot !== "number",
  "trades made": (event) => event.type === "tradeClosed" && event.reason === "accepted",
  debts: (event) => event.type === "debtOpened",
  "debts out of turn": (event, { after }) => event.type === "debtOpened" && event.player !== after.turn.player,
  "chained debts": (event, { before }) => event.type === "debtOpened" && before.phase.type === "debt",
  bankruptcies: (event) => event.type === "playerOut" && event.reason === "bankrupt",
  "games ended": (event) => event.type === "gameOver",
} satisfies Record<string, (event: GameEvent, step: MonopolyStep) => boolean>;

/** How often the players' own moves met each situation. Staging does not count. */
export type Reach = Record<keyof typeof CORNERS, number>;

const NAMES = Object.keys(CORNERS) as (keyof Reach)[];

export function emptyReach(): Reach {
  return Object.fromEntries(NAMES.map((name) => [name, 0])) as Reach;
}

export function addToReach(reach: Reach, step: MonopolyStep): void {
  if (!("player" in step.action)) return;
  for (const event of step.events) for (const name of NAMES) if (CORNERS[name](event, step)) reach[name]++;
}
