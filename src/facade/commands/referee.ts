import type { DeedChange } from "../../engine/actions.js";
import type { Seat, Situation } from "../../engine/state.js";
import { param } from "../../script/index.js";
import {
  BANK,
  deckName,
  dice,
  indexOfPlace,
  placeID,
  placeListed,
  playerName,
  seatNamed,
  throwOf,
} from "../arguments.js";
import { interject, NO_CARD } from "../messages.js";
import { fail, gameCommand } from "../session.js";

/** `39`, `39:3`, `39:hotel`, `39:2+hotel` or `39:mortgaged`. */
function deedListed(game: Situation, owner: Seat | null, item: string): DeedChange {
  const [, place = item, condition = ""] = /^(.*?)\s*:\s*(\d+|hotel|\d+\+hotel|mortgaged)$/.exec(item) ?? [];
  return {
    place: placeListed(game, place),
    owner,
    houses: Number.parseInt(condition) || 0,
    hotel: condition.endsWith("hotel"),
    mortgaged: condition === "mortgaged",
  };
}

export const refereeCommands = {
  setDeeds: gameCommand({
    doc: "Sets the owner and the condition of some deeds, all at once and free. The result must be one that the rules allow.",
    params: [
      param.text("owner", "A player, or `bank`."),
      param.list(
        "deeds",
        "Places by number or name: bare, or as `39:3` (houses), `39:hotel`, `39:2+hotel` or `39:mortgaged`.",
      ),
    ],
    run(game, name, items) {
      const owner = name === BANK ? null : seatNamed(game.state, name);
      interject(game, { type: "setDeeds", deeds: items.map((item) => deedListed(game.state, owner, item)) });
    },
  }),

  giveJailCardToPlayer: gameCommand({
    doc: "Takes a jail card from a deck and gives it to a player.",
    params: [playerName, deckName],
    run: (game, name, deck) => interject(game, { type: "giveJailCard", seat: seatNamed(game.state, name), deck }),
  }),

  setPlayerPosition: gameCommand({
    doc: "Puts a token on a place, where nothing happens. A prisoner is freed.",
    params: [playerName, placeID],
    run: (game, name, number) =>
      interject(game, {
        type: "placeToken",
        seat: seatNamed(game.state, name),
        place: indexOfPlace(game.state, number),
      }),
  }),

  putPlayerInJail: gameCommand({
    doc: "Makes a player a prisoner.",
    params: [playerName, param.optional(param.integer("turns", "Turns already spent there; 0 if left out."))],
    run: (game, name, turns = 0) => interject(game, { type: "putInJail", seat: seatNamed(game.state, name), turns }),
  }),

  setCurrentPlayer: gameCommand({
    doc: "Starts a player's turn.",
    params: [playerName],
    run: (game, name) => interject(game, { type: "setTurn", seat: seatNamed(game.state, name) }),
  }),

  stackDeck: gameCommand({
    doc: "Lifts cards to the top of a deck. The others keep their order.",
    params: [deckName, param.list("cardIDs", "Card numbers, the top first.")],
    run(game, deck, items) {
      const cards = items.map((item) => (/^\d+$/.test(item) ? Number(item) : fail(NO_CARD)));
      interject(game, { type: "stackDeck", deck, cards });
    },
  }),

  shuffleDeck: gameCommand({
    doc: "Shuffles a deck, by the game's seed.",
    params: [deckName],
    run: (game, deck) => interject(game, { type: "shuffleDeck", deck }),
  }),

  forceNextRentThrow: gameCommand({
    doc: "Sets the dice for the next throw that a card asks for to settle a rent.",
    params: dice,
    run(game, first, second) {
      game.rentThrows.push(throwOf(game.state, "forceNextRentThrow", first, second));
    },
  }),
};
