import { deedAt, playerAt } from "../../engine/core/lookup.js";
import { currentPlayer, playersIn } from "../../engine/seats.js";
import type { GameState } from "../../engine/state.js";
import { isProperty, placeNumber } from "../../rules/board.js";
import { BANK } from "../arguments.js";
import { moneyOf } from "../commands/queries.js";
import { call, callLine, expectLine, type Value } from "./lines.js";
import type { Move } from "./moves.js";

/** What the queries would answer, by the text of each. */
function answersOf(state: GameState): Map<string, string> {
  const answers = new Map<string, string>();
  const answer = (value: Value, ...query: Parameters<typeof call>) =>
    answers.set(callLine(call(...query)), expectLine(value, call(...query)));

  state.players.forEach(({ name: playerName, position, inJail, jailCards, out }, seat) => {
    if (out) return;
    answer(placeNumber(state.rules.board, position), "getPlayerPosition", { playerName });
    answer(moneyOf(state, seat), "getPlayerMoney", { playerName });
    answer(inJail, "playerIsOnJail", { playerName });
    answer(
      jailCards.map(({ deck }) => deck),
      "getPlayerJailCards",
      { playerName },
    );
  });
  state.rules.board.forEach((spot, place) => {
    if (!isProperty(spot)) return;
    const { owner, houses, hotel, mortgaged } = deedAt(state, place);
    const args = { placeID: placeNumber(state.rules.board, place) };
    answer(owner === null ? BANK : playerAt(state, owner).name, "getPlaceOwner", args);
    answer(houses, "getHouses", args);
    answer(hotel, "hasHotel", args);
    answer(mortgaged, "isMortgaged", args);
  });
  answer(state.bank.pot, "getFreeParkingPot");
  answer(playersIn(state).length, "getNumberOfPlayers");
  // While a deed is on offer, some rule sets have these answer as if it were declined.
  if (state.phase.type !== "purchase") {
    answer(playerAt(state, currentPlayer(state)).name, "getCurrentPlayer");
    if (state.phase.type === "over")
      answer(
        state.phase.winners.map((seat) => playerAt(state, seat).name),
        "getWinners",
      );
  }
  return answers;
}

/** Gives, move after move, an `expect` line for each answer that the move changed. */
export function expecter(start: GameState): (move: Move) => string[] {
  let known = answersOf(start);
  return ({ after }) => {
    const answers = answersOf(after);
    const changed = [...answers].filter(([query, line]) => known.get(query) !== line);
    known = new Map([...known, ...answers]);
    return changed.map(([, line]) => line);
  };
}
