import { expect } from "vitest";
import { createGame, currentPlayer, defineVariant } from "../../src/index.js";
import { deepFreeze } from "../../src/kit/json.js";
import { firstViolation } from "../../src/kit/violation.js";
import { seats } from "../../src/testing/monopoly/players.js";

export { seats };

/** A game for a test to push along. Each state is frozen, and each step must keep every invariant. */
export function table(setup = {}, game = defineVariant()) {
  const { players = 2, ...rest } = setup;
  const self = {
    state: deepFreeze(game.createGame({ players: seats(players), ...rest })),
    events: [],
    /** Plays an action that must be accepted, and gives its events. */
    act(action) {
      const result = game.reduce(self.state, action);
      expect(result.error).toBeUndefined();
      const step = { before: self.state, action, events: result.events, after: result.state };
      expect(firstViolation(game.invariants, step.after, step)).toBeUndefined();
      self.state = deepFreeze(result.state);
      return (self.events = result.events);
    },
    /** The awaited player's move. */
    play: (type, details = {}) => self.act({ type, player: currentPlayer(self.state), ...details }),
    roll(...dice) {
      self.act({ type: "queueDice", throws: [dice] });
      return self.play("roll");
    },
    /** Why a move is refused; it is the awaited player's unless `details` names another. */
    refusal: (type, details = {}) => self.refused({ type, player: currentPlayer(self.state), ...details }),
    refused(action) {
      const { error } = game.reduce(self.state, action);
      expect(game.checkAction(self.state, action)).toEqual(error);
      return error;
    },
    give: (owner, places, condition = {}) =>
      self.act({ type: "setDeeds", deeds: places.map((place) => ({ place, owner, ...condition })) }),
    setCash: (seat, cash) => self.act({ type: "giveCash", seat, amount: cash - self.state.players[seat].cash }),
    put: (seat, place) => self.act({ type: "placeToken", seat, place }),
    stack: (deck, ...cards) => self.act({ type: "stackDeck", deck, cards }),
    cash: () => self.state.players.map(({ cash }) => cash),
  };
  return self;
}

export const twoPlayers = (setup = {}) => createGame({ players: seats(2), ...setup });
