import { table } from "../support/table.js";

function staged(stage, setup = {}) {
  const game = table({ players: 3, rules: "official", seed: 7, ...setup });
  stage(game);
  return game.state;
}

/** Bia owes Ana $50 from a card, out of turn, and Caio's $50 is still to come. */
function debt(game) {
  game.give(1, [5]);
  game.setCash(1, 5);
  game.put(0, 12);
  game.stack("chest", 4);
  game.roll(2, 3);
}

function auction(game) {
  game.roll(2, 4);
  game.play("decline");
  game.play("bid", { player: 1, amount: 40 });
  game.play("bid", { player: 2, amount: 60 });
}

function trade(game) {
  game.give(0, [39], { mortgaged: true });
  game.give(1, [1]);
  game.act({ type: "giveJailCard", seat: 1, deck: "chance" });
  game.play("proposeTrade", { to: 1, give: { deeds: [39] }, take: { cash: 100, deeds: [1], jailCards: ["chance"] } });
}

function shortage(game) {
  game.act({ type: "changeRules", options: { houses: 1 } });
  game.give(0, [1, 3]);
  game.give(1, [37, 39]);
  game.roll(2, 4);
  game.play("build", { player: 1, place: 39 });
}

const then = (first, next) => (game) => (first(game), next(game));

/** A state in each phase and with each task that a game can rest on, most of which random play seldom reaches. */
export const situations = {
  start: staged(() => {}),
  debt: staged(debt),
  auction: staged(auction),
  trade: staged(trade),
  shortage: staged(shortage),
  placement: staged(then(shortage, (game) => game.play("pass"))),
  mortgagedDeed: staged(then(trade, (game) => game.play("acceptTrade"))),
  debtorsTrade: staged(
    then(debt, (game) => game.play("proposeTrade", { to: 2, give: { deeds: [5] }, take: { cash: 90 } })),
  ),
  estateAuction: staged((game) => (game.give(0, [1, 3, 5]), game.play("resign"))),
  purchase: staged((game) => game.roll(2, 4)),
  tax: staged((game) => game.roll(1, 3)),
  endTurn: staged((game) => game.roll(4, 6), { rules: "italian" }),
  jailFine: staged((game) => {
    game.give(0, [5]);
    game.setCash(0, 0);
    game.act({ type: "putInJail", seat: 0, turns: 2 });
    game.roll(1, 2);
  }),
  dice: staged((game) => game.play("roll"), { dice: "manual" }),
  card: staged((game) => game.roll(3, 4), { decks: "manual" }),
  over: staged((game) => game.play("resign"), { rules: "short" }),
};
