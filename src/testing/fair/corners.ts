import { deedAt, groupOf, placeAt, playerAt } from "../../engine/core/lookup.js";
import type { GameEvent } from "../../engine/events.js";
import { currentPlayer, playersIn } from "../../engine/seats.js";
import type { GameState } from "../../engine/state.js";
import { lacksOnlyStock, placeIn } from "./errors.js";
import { type Case, deckOf, isQuery, type Rule } from "./memory.js";

const isDouble = ({ command, args }: Case) => command === "rollDice" && args[0] === args[1];

/** The lists of `getCommands` that the course shows. */
const SHOWN_LISTS =
  /^\{(roll,status,quit(,(pay|build|build,sell|mortgage|unmortgage))?|status,quit(,sell)?(,mortgage)?,(avoid|giveup))\}$/;

const listIsShown: Rule = ({ command, answer = "", before }) => {
  if (command !== "getCommands") return false;
  if (!SHOWN_LISTS.test(answer)) return `the course shows no list such as ${answer}`;
  const { inJail, cash } = playerAt(before, currentPlayer(before));
  if (inJail && (cash < before.rules.jailFine || !answer.includes("pay"))) return "the prisoner cannot pay the fine";
  const isShort = before.rules.building && !answer.includes("build") && lacksOnlyStock(before);
  return isShort && "the bank has no building for the player";
};

const cardsAreKnown: Rule = ({ command, events, memory: { decks } }) => {
  const asked = isQuery(command) ? deckOf(command) : undefined;
  const drawn = events.flatMap((event) => (event.type === "cardDrawn" ? [event.deck] : []));
  const deck = asked && decks[asked] !== "stacked" ? asked : drawn.find((name) => decks[name] === "unknown");
  return deck && `it depends on the order of the ${deck} deck after a shuffle, a forced card or a returned one`;
};

function doubtOfRent(state: GameState, place: number): string | false {
  const { owner, mortgaged } = deedAt(state, place);
  const owned = groupOf(state, place).filter((member) => deedAt(state, member).owner === owner);
  if (owner === null) return false;
  if (mortgaged) return "the rent of a mortgaged street is asked for";
  if (placeAt(state, place).kind !== "street") {
    return owned.some((member) => deedAt(state, member).mortgaged) && "the rent counts a mortgaged deed";
  }
  // A program that has come to story 8 may double this rent in every game.
  const isFull = owned.length === groupOf(state, place).length;
  return isFull && !state.rules.building && "it depends on the rent of a full group while building is off";
}

const rentsAreSettled: Rule = ({ command, args, error, events, before }) => {
  if (events.some((event) => event.type === "rolled" && event.reason === "rent"))
    return "it depends on the new throw for the nearest utility";
  const asked = command === "getPropertyRent" && error === undefined ? placeIn(before, args[0]) : undefined;
  const place = asked ?? rentedPlace(events, before);
  return place !== undefined && doubtOfRent(before, place);
};

/** Where the throw ends on another player's unmortgaged deed, whether or not the rent can be paid. */
function rentedPlace(events: readonly GameEvent[], state: GameState): number | undefined {
  const move = events.findLast((event) => event.type === "moved");
  if (!move) return undefined;
  const { owner, mortgaged } = deedAt(state, move.to);
  return owner === move.player || mortgaged ? undefined : move.to;
}

const switchesAgree: Rule = (given) => {
  const { events, before } = given;
  const { jail, doublesThrowAgain, automaticBuying, utilities } = before.rules;
  for (const event of events) {
    if (event.type !== "moved") continue;
    if (event.reason === "jail" && !jail && doublesThrowAgain && isDouble(given))
      return "doubles lead to a jail that is switched off";
    const isForSale = placeAt(before, event.to).kind === "utility" && deedAt(before, event.to).owner === null;
    if (isForSale && utilities && automaticBuying) return "nothing says that a utility is bought automatically";
  }
  return false;
};

const forfeitsAreLeftAlone: Rule = ({ command, args, events, before, memory: { forfeited } }) => {
  const place = ["isMortgaged", "getPropertyRent"].includes(command) ? placeIn(before, args[0]) : undefined;
  const taken = events.flatMap((event) => (event.type === "deedMoved" && event.to !== null ? [event.place] : []));
  const isTouched = forfeited.some((each) => each === place || taken.includes(each));
  return isTouched && "nothing says that a bankrupt's mortgage is lifted";
};

const failuresToPayAreSettled: Rule = (given) => {
  const { command, events, before, after } = given;
  const failures = events.filter((event) => event.type === "debtOpened" || event.type === "playerOut");
  const [first] = failures;
  if (!first || command === "giveUp") return false;
  // Only the card that collects from each player can ruin one out of turn, or a second one in a move.
  const isOwnTurn = first.player === before.turn.player;
  const creditor = first.type === "playerOut" ? first.creditor : first.payment.to;
  const paysEach = events.some(({ type }) => type === "cardDrawn") && typeof creditor === "number" && isOwnTurn;
  const hasMoved = events.some((event) => event.type === "moved" && event.reason === "card");
  const isShared = (paysEach && !hasMoved) || (!isOwnTurn && after.phase.type === "debt");
  if (isShared && playersIn(before).length > 2) return "it depends on the order of several payments";
  if (!before.rules.avoidingBankruptcy) return false;
  if (failures.some(({ type, player }) => type === "playerOut" && playerAt(before, player).deeds.length > 0))
    return "a player with deeds cannot raise anything, and may or may not get a special turn";
  if (first.type !== "debtOpened") return false;
  if (first.payment.reason === "jailFine") return "a special turn is opened by the jail fine";
  return before.rules.doublesThrowAgain && isDouble(given) && "a special turn is opened by a throw of doubles";
};

const creditorsAreSettled: Rule = ({ command, args, before, memory }) => {
  if (before.phase.type !== "debt") return false;
  const { to } = before.phase.payment;
  if (typeof to !== "number") return false;
  if (command === "giveUp") return memory.hasRaised && "nothing says that the creditor gets what was raised";
  return (
    command === "getPlayerMoney" && playerAt(before, to).name === args[0] && "the creditor may have been paid already"
  );
};

/** What a command may come to. */
export const CORNER_RULES: readonly Rule[] = [
  listIsShown,
  cardsAreKnown,
  rentsAreSettled,
  switchesAgree,
  forfeitsAreLeftAlone,
  failuresToPayAreSettled,
  creditorsAreSettled,
];
