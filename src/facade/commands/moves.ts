import type { ActionOf, PlayerAction } from "../../engine/actions.js";
import { placeAt, playerAt } from "../../engine/core/lookup.js";
import { currentPlayer } from "../../engine/seats.js";
import { isProperty } from "../../rules/board.js";
import { deckName, dice, indexOfPlace, placeID, throwOf } from "../arguments.js";
import { failOn, UNAVAILABLE, type Wording, WORDINGS } from "../messages.js";
import type { ScriptedGame } from "../scripted-game.js";
import { fail, gameCommand } from "../session.js";
import { listedWords, type Word } from "../words.js";

/** A move whose word `getCommands` does not list is unavailable, whatever else is wrong with it. */
function listedMove(game: ScriptedGame, word: Word, action: PlayerAction, wording?: Wording): void {
  const refusal = game.move(action);
  if (refusal && !listedWords(game).includes(word)) fail(UNAVAILABLE, refusal);
  failOn(refusal, game, wording);
}

function deedMove(type: "build" | "sell" | "mortgage" | "unmortgage", doc: string) {
  return gameCommand({
    doc,
    params: [placeID],
    run(game, number) {
      const action = { type, player: currentPlayer(game.state), place: indexOfPlace(game.state, number) };
      listedMove(game, type, action, WORDINGS[type]);
    },
  });
}

function leaveJail(game: ScriptedGame, action: ActionOf<"payFine" | "useJailCard">): void {
  const refusal = game.move(action);
  // Scripts hear this first, even once the game is over.
  if (refusal && !playerAt(game.state, action.player).inJail) fail("player is not on jail", refusal);
  failOn(refusal, game, WORDINGS.leaveJail);
}

export const moveCommands = {
  rollDice: gameCommand({
    doc: "The current player throws these dice. A card that asks for a throw for rent gets the same two.",
    params: dice,
    run(game, first, second) {
      const refusal = game.move(
        { type: "roll", player: currentPlayer(game.state) },
        throwOf(game.state, "rollDice", first, second),
      );
      if (refusal && game.state.phase.type === "debt")
        fail("Player can't roll dice when trying to avoid bankruptcy", refusal);
      failOn(refusal, game);
    },
  }),

  buy: gameCommand({
    doc: "Buys the deed on offer, for the player who landed on it. Where the turn passes with the throw, the offer stands until the next move.",
    run(game) {
      const { actual, lastThrower } = game;
      if (actual.phase.type === "purchase") {
        failOn(game.answerOffer({ type: "buy", player: actual.phase.player }), game);
        return;
      }
      const onDeed = lastThrower !== undefined && isProperty(placeAt(actual, playerAt(actual, lastThrower).position));
      fail(onDeed ? "Deed for this place is not for sale" : "Place doesn't have a deed to be bought");
    },
  }),

  pay: gameCommand({
    doc: "Pays the fine to leave jail.",
    run: (game) => leaveJail(game, { type: "payFine", player: currentPlayer(game.state) }),
  }),
  useCard: gameCommand({
    doc: "Leaves jail with a jail card.",
    params: [deckName],
    run: (game, deck) => leaveJail(game, { type: "useJailCard", player: currentPlayer(game.state), deck }),
  }),

  build: deedMove("build", "Puts up the next house, or the hotel, on a street."),
  sell: deedMove("sell", "Sells the hotel, or a house, from a street."),
  mortgage: deedMove("mortgage", "Mortgages a deed."),
  unmortgage: deedMove("unmortgage", "Lifts a mortgage."),

  avoid: gameCommand({
    doc: "Ends the special turn by making the payment.",
    run: (game) => listedMove(game, "avoid", { type: "payDebt", player: currentPlayer(game.state) }),
  }),
  giveUp: gameCommand({
    doc: "Ends the special turn by going bankrupt.",
    run: (game) => listedMove(game, "giveup", { type: "giveUp", player: currentPlayer(game.state) }),
  }),
};
