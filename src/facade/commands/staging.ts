import { deedAt } from "../../engine/core/lookup.js";
import type { DeckName } from "../../rules/cards.js";
import { param } from "../../script/index.js";
import { deedNumbered, placeID, playerName, seatNamed } from "../arguments.js";
import { interject } from "../messages.js";
import { fail, gameCommand } from "../session.js";

function forceNextCard(deck: DeckName, title: string) {
  return gameCommand({
    doc: `Lifts a ${title} card to the top. The others keep their order.`,
    params: [param.integer("cardID", "The card's number, from 1.")],
    run: (game, card) => interject(game, { type: "stackDeck", deck, cards: [card] }),
  });
}

export const stagingCommands = {
  giveCashToPlayer: gameCommand({
    doc: "Gives a player cash from the bank.",
    params: [playerName, param.integer("cash", "Negative to take it away.")],
    run: (game, name, amount) => interject(game, { type: "giveCash", seat: seatNamed(game.state, name), amount }),
  }),

  giveDeedToPlayer: gameCommand({
    doc: "Gives a player one of the bank's deeds, free.",
    params: [playerName, placeID],
    run(game, name, number) {
      const seat = seatNamed(game.state, name);
      const place = deedNumbered(game.state, number, "This place doesn't have a deed");
      const { owner } = deedAt(game.state, place);
      if (owner !== null)
        fail(owner === seat ? "Player is already owner of this deed" : "Deed is already owned by a player");
      interject(game, { type: "setDeeds", deeds: [{ place, owner: seat }] });
    },
  }),

  forceNextChanceCard: forceNextCard("chance", "Chance"),
  forceNextChestCard: forceNextCard("chest", "Community Chest"),
};
