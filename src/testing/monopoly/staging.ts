import type { RefereeAction } from "../../engine/actions.js";
import { deedAt, groupOf, placeAt } from "../../engine/core/lookup.js";
import { checkEstate } from "../../engine/property/estate.js";
import { isInPlay } from "../../engine/property/purchase.js";
import type { Deed, GameState, Seat } from "../../engine/state.js";
import type { Chance } from "../../kit/chance.js";
import { isProperty } from "../../rules/board.js";
import { DECK_NAMES } from "../../rules/cards.js";
import type { Rules } from "../../rules/rules.js";

/** How far the groups of a staged game are built up. The last two run the bank out of houses and of hotels. */
type Boom = "none" | "mixed" | "houses" | "hotels";

/** Cash, in deeds of the board's average price. The poor make debts, and the rich make shortages. */
const PURSES = [0, 0.15, 0.15, 0.75, 3, 7, 25, 25, 100];

/** Referee actions that skip to the middle of a game: unaided, random play hardly ever builds a hotel. */
export function stagedStart(state: GameState, chance: Chance): RefereeAction[] {
  if (chance.fraction() < 0.1) return [];
  const prices = state.rules.board.flatMap((place) => (isProperty(place) ? [place.price] : []));
  const unit = prices.reduce((sum, price) => sum + price, 0) / prices.length || 200;
  const actions = stagedDeeds(state, chance);
  state.players.forEach(({ cash }, seat) => {
    actions.push({ type: "giveCash", seat, amount: Math.round(chance.pick(PURSES) * unit) - cash });
    actions.push({ type: "placeToken", seat, place: chance.below(state.deeds.length) });
    if (chance.fraction() < 0.15)
      actions.push({ type: "putInJail", seat, turns: chance.below(state.rules.maxJailTurns) });
    if (state.rules.jail && chance.fraction() < 0.2)
      actions.push({ type: "giveJailCard", seat, deck: chance.pick(DECK_NAMES) });
  });
  return actions;
}

function stagedDeeds(state: GameState, chance: Chance): RefereeAction[] {
  const { rules, players } = state;
  const boom = rules.building ? chance.pick<Boom>(["none", "mixed", "mixed", "houses", "hotels"]) : "none";
  const shortage = boom === "houses" || boom === "hotels";
  const limits = withSpareStock(rules, chance.below(3));
  const groups = [...new Set(state.deeds.map((_, place) => groupOf(state, place)))];
  let { deeds } = state;

  const actions: RefereeAction[] = [];
  for (const whole of chance.shuffle(groups)) {
    const lacksOne = rules.majorityBuilding && whole.length > 2 && chance.fraction() < 0.5;
    const group = lacksOne ? whole.toSpliced(chance.below(whole.length), 1) : whole;
    const [first] = group;
    if (first === undefined || !isInPlay(rules, first)) continue;
    let staged: Deed[];
    if (chance.fraction() < (shortage ? 0.1 : 0.45)) {
      staged = group.map(() => bareDeed(rules, chance.fraction() < 0.5 ? null : chance.below(players.length), chance));
    } else {
      const owner = chance.below(players.length);
      const top = placeAt(state, first).kind === "street" ? group.length * (rules.housesPerHotel + 1) : 0;
      let steps = { none: 0, mixed: chance.below(top + 1), houses: Math.max(top - group.length, 0), hotels: top }[boom];
      const built = () => builtEvenly(rules, owner, group.length, steps);
      while (steps > 0 && checkEstate({ rules: limits, deeds: withGroup(deeds, group, built()) })) steps--;
      staged = steps > 0 ? built() : group.map(() => bareDeed(rules, owner, chance));
    }
    deeds = withGroup(deeds, group, staged);
    actions.push({ type: "setDeeds", deeds: group.map((place) => ({ place, ...deedAt({ deeds }, place) })) });
  }
  return actions;
}

/** A building or two left in the bank is what starts a shortage auction. */
function withSpareStock(rules: Rules, spare: number): Rules {
  const less = (stock: Rules["houses"]) => (stock === "unlimited" ? stock : Math.max(stock - spare, 0));
  return { ...rules, houses: less(rules.houses), hotels: less(rules.hotels) };
}

function bareDeed(rules: Rules, owner: Seat | null, chance: Chance): Deed {
  return { owner, houses: 0, hotel: false, mortgaged: owner !== null && rules.mortgaging && chance.fraction() < 0.25 };
}

function builtEvenly(
  { housesPerHotel, hotelBesideHouses }: Rules,
  owner: Seat,
  streets: number,
  steps: number,
): Deed[] {
  return Array.from({ length: streets }, (_, index) => {
    const level = Math.floor((steps + index) / streets);
    const hotel = level > housesPerHotel;
    return { owner, houses: hotel ? (hotelBesideHouses ? housesPerHotel : 0) : level, hotel, mortgaged: false };
  });
}

function withGroup(deeds: readonly Deed[], group: readonly number[], staged: readonly Deed[]): Deed[] {
  return deeds.map((deed, place) => staged[group.indexOf(place)] ?? deed);
}
