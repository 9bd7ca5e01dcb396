import type { Invariant, Step } from "../../kit/contract.js";
import { isProperty } from "../../rules/board.js";
import { cardNumbers, DECK_NAMES } from "../../rules/cards.js";
import { compile } from "../../rules/compile.js";
import type { Action } from "../actions.js";
import { stillApplies } from "../core/agenda.js";
import { cardAt, deedAt, placeAt, playerAt } from "../core/lookup.js";
import type { GameEvent } from "../events.js";
import { bankFor, checkEvenness, checkSites, checkWithinStock, countBuildings } from "../property/estate.js";
import { isOut } from "../seats.js";
import type { GameState, PhaseOf } from "../state.js";
import { endingByLosses } from "../turn/ending.js";
import { eventsTellTheStory, paymentsGoTheRightWay, tradesKeepTheirTerms } from "./steps.js";

/** Something that must hold in every state of a Monopoly game, or over every step. */
export type MonopolyInvariant = Invariant<GameState, Action, GameEvent>;

/** One accepted action of a Monopoly game, with its events and the states before and after it. */
export type MonopolyStep = Step<GameState, Action, GameEvent>;

const isSum = (amount: number) => Number.isSafeInteger(amount) && amount >= 0;

const cashIsSound: MonopolyInvariant = {
  name: "cashIsSound",
  description: "Cash and the pot are whole sums, never below zero.",
  state({ players, bank }) {
    const player = players.find(({ cash }) => !isSum(cash));
    return player ? `${player.name} has ${player.cash} in cash` : isSum(bank.pot) || `the pot holds ${bank.pot}`;
  },
};

const stockAddsUp: MonopolyInvariant = {
  name: "stockAddsUp",
  description: "The buildings on the board and those in the bank make up the stock that the rules give.",
  state(state) {
    const { rules, bank } = state;
    const expected = bankFor(state, bank.pot);
    if (!checkWithinStock(state) && bank.houses === expected.houses && bank.hotels === expected.hotels) return true;
    const { houses, hotels } = countBuildings(state.deeds);
    const left = (count: number | null) => count ?? "unlimited";
    return `${houses} houses and ${hotels} hotels stand, and the bank has ${left(bank.houses)} and ${left(bank.hotels)}, of a stock of ${rules.houses} and ${rules.hotels}`;
  },
};

const buildingIsEven: MonopolyInvariant = {
  name: "buildingIsEven",
  description: "Under even building, no street is two buildings behind another of its group.",
  state(state) {
    const refusal = checkEvenness(state);
    return (
      refusal?.code !== "unevenBuilding" || `${placeAt(state, refusal.place).name} is two buildings behind its group`
    );
  },
};

const SITE_FAULTS: Readonly<Record<string, string>> = {
  unowned: "is the bank's, yet built on or mortgaged",
  notAStreet: "is built on, but is no street",
  isMortgaged: "is both built on and mortgaged",
  fullyBuilt: "has more buildings than the rules allow",
  groupIncomplete: "does not belong to the player who built on its group",
  groupMortgaged: "is mortgaged while its group has buildings",
};

const buildingsStandRight: MonopolyInvariant = {
  name: "buildingsStandRight",
  description: "Buildings stand only on unmortgaged streets of a full group, and no more of them than the rules allow.",
  state(state) {
    const refusal = checkSites(state);
    return refusal && "place" in refusal
      ? `${placeAt(state, refusal.place).name} ${SITE_FAULTS[refusal.code] ?? ""}`
      : true;
  },
};

const deedsHaveOneOwner: MonopolyInvariant = {
  name: "deedsHaveOneOwner",
  description: "Each deed is with the bank or in the hand of its one owner.",
  state(state) {
    const holders = state.deeds.map((): number[] => []);
    state.players.forEach(({ deeds }, seat) => deeds.forEach((place) => holders[place]?.push(seat)));
    const wrong = holders.findIndex((seats, place) => {
      const { owner } = deedAt(state, place);
      return owner === null
        ? seats.length > 0
        : seats.length !== 1 || seats[0] !== owner || !isProperty(placeAt(state, place));
    });
    return wrong < 0 || `the board and the players' hands disagree on who owns ${placeAt(state, wrong).name}`;
  },
};

const cardsAreInOnePlace: MonopolyInvariant = {
  name: "cardsAreInOnePlace",
  description: "Each card is in its deck or in one hand, and only jail cards are held.",
  state(state) {
    const held = state.players.flatMap(({ jailCards }) => jailCards);
    for (const deck of DECK_NAMES) {
      const found = [...state.secrets[deck], ...held.filter((card) => card.deck === deck).map(({ card }) => card)];
      const numbers = cardNumbers(state.rules.decks[deck]);
      const odd = numbers.find((card) => !found.includes(card) || found.indexOf(card) !== found.lastIndexOf(card));
      if (odd !== undefined) return `${deck} card ${odd} is in ${found.filter((card) => card === odd).length} places`;
      if (found.length !== numbers.length) return `the ${deck} deck has a card that the rules do not`;
    }
    const kept = held.find(({ deck, card }) => cardAt(state, deck, card).effect !== "jailCard");
    return !kept || `${kept.deck} card ${kept.card} is held, but is no jail card`;
  },
};

const bankruptsHoldNothing: MonopolyInvariant = {
  name: "bankruptsHoldNothing",
  description: "A player who is out has no cash, deed or card.",
  state({ players }) {
    const holder = players.find(({ out, cash, deeds, jailCards }) => out && cash + deeds.length + jailCards.length > 0);
    return !holder || `${holder.name} is out, but still holds cash, a deed or a card`;
  },
};

const tokensAreOnTheBoard: MonopolyInvariant = {
  name: "tokensAreOnTheBoard",
  description: "Each token stands on a place, and a prisoner's on the jail.",
  state({ players, rules }) {
    for (const { name, position, inJail, jailTurns } of players) {
      if (!rules.board[position]) return `${name} stands at ${position}, off the board`;
      if (inJail && position !== compile(rules).jail) return `${name} is in jail, but stands at ${position}`;
      if (!inJail && jailTurns > 0) return `${name} is free, but is serving a term`;
    }
    return true;
  },
};

function auctionIsSound(state: GameState, { lot, bidders, bids, waiting }: PhaseOf<"auction">): boolean {
  return (
    (typeof lot !== "number" || (isProperty(placeAt(state, lot)) && deedAt(state, lot).owner === null)) &&
    waiting.length > 0 &&
    bidders.every((seat) => !isOut(state, seat)) &&
    waiting.every((seat) => bidders.includes(seat) && seat !== bids[0]?.player) &&
    bids.every(({ player, amount }) => bidders.includes(player) && amount <= playerAt(state, player).cash)
  );
}

const phaseMakesSense: MonopolyInvariant = {
  name: "phaseMakesSense",
  description: "The game waits for players who are in it, over a decision that is theirs, and ends when it must.",
  state(state) {
    const { phase, turn, agenda } = state;
    if (phase.type === "over") {
      if (phase.winners.length === 0 || phase.winners.some((seat) => isOut(state, seat))) return "no player has won";
      return phase.reason !== "lastPlayer" || endingByLosses(state) === "lastPlayer" || "the game is over too soon";
    }
    if (endingByLosses(state)) return "the game should be over";
    if (phase.type === "auction") return auctionIsSound(state, phase) || "the auction's lot, bidders or bids are wrong";
    const { name } = playerAt(state, phase.player);
    if (!stillApplies(state, phase)) return `the game waits for ${name} over a ${phase.type} that does not apply`;
    if (phase.type !== "roll" && phase.type !== "endTurn") return true;
    if (phase.player !== turn.player)
      return `the game waits for ${name} in ${playerAt(state, turn.player).name}'s turn`;
    return (turn.throwDue === (phase.type === "roll") && agenda.length === 0) || `${name}'s turn is out of step`;
  },
};

/** What holds in every game, under any rules. Each follows the options: evenness is not asked for where it is off. */
export const invariants = {
  cashIsSound,
  stockAddsUp,
  buildingIsEven,
  buildingsStandRight,
  deedsHaveOneOwner,
  cardsAreInOnePlace,
  bankruptsHoldNothing,
  tokensAreOnTheBoard,
  phaseMakesSense,
  eventsTellTheStory,
  paymentsGoTheRightWay,
  tradesKeepTheirTerms,
} as const;

export const INVARIANTS: readonly MonopolyInvariant[] = /* @__PURE__ */ Object.values(invariants);
