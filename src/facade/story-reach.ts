import type { GameEvent } from "../engine/events.js";
import type { Refusal } from "../engine/refusals.js";

interface Reach {
  readonly events?: readonly GameEvent["type"][];
  readonly refusals?: readonly Refusal["code"][];
}

/** What a fair script can reach from each of the course's stories on. */
const BROUGHT_BY: Readonly<Record<number, Reach>> = {
  1: { refusals: ["noSuchPlayer", "noSuchPlace"] },
  2: {
    events: [
      "turnStarted",
      "rolled",
      "moved",
      "paid",
      "deedOffered",
      "deedDeclined",
      "deedMoved",
      "playerOut",
      "rulesChanged",
      "gameOver",
    ],
    refusals: ["playerIsOut"],
  },
  4: { refusals: ["notEnoughCash"] },
  5: { events: ["cardDrawn"], refusals: ["noSuchCard"] },
  6: {
    events: ["jailCardMoved", "jailed", "stayedInJail", "released"],
    refusals: ["notInJail", "noJailCard", "cardIsHeld"],
  },
  8: {
    events: ["buildingsChanged"],
    refusals: ["notAStreet", "notOwner", "groupIncomplete", "unevenBuilding", "fullyBuilt", "outOfStock"],
  },
  9: { refusals: ["nothingToSell"] },
  10: { events: ["mortgageChanged"], refusals: ["notADeed", "groupMortgaged", "hasBuildings", "isMortgaged"] },
  11: { refusals: ["notMortgaged"] },
  12: { events: ["debtOpened"], refusals: ["wrongPhase"] },
};

/** The events or the refusals that a fair script for the stories up to this one can reach. */
export function reachOf(kind: keyof Reach, last: number): string[] {
  return Object.entries(BROUGHT_BY).flatMap<string>(([story, reach]) => (Number(story) <= last && reach[kind]) || []);
}
