import { expect, test } from "vitest";
import { invariants } from "../../src/engine/invariants/index.js";
import { ana, bia, PURPLE, stage } from "./cases.js";

/** A state of three players that no play could reach: each path, as in `players.0.cash`, is given its value. */
function damaged(changes, staging) {
  const { rules, ...rest } = stage({ players: 3, ...staging }).state;
  const state = { ...structuredClone(rest), rules };
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split(".");
    keys.slice(0, -1).reduce((part, key) => part[key], state)[keys.at(-1)] = value;
  }
  return state;
}

function catches(name, rows) {
  test.each(rows.map(([changes, ...rest]) => [JSON.stringify(changes), changes, ...rest]))(
    `${name} on %s`,
    (_, changes, verdict, ...staging) => {
      expect(invariants[name].state(damaged(changes, staging[0]))).toBe(verdict);
    },
  );
}

test.each(Object.keys(invariants))("%s goes by its name, and says in a sentence what it asks", (name) => {
  expect(invariants[name]).toMatchObject({ name, description: expect.stringMatching(/^[A-Z].+\.$/) });
});

catches("cashIsSound", [
  [{ "players.1.cash": -1 }, "Bia has -1 in cash"],
  [{ "players.0.cash": 0.5 }, "Ana has 0.5 in cash"],
  [{ "bank.pot": -5 }, "the pot holds -5"],
]);

const purple = { owns: [PURPLE] };

catches("stockAddsUp", [
  [{ "deeds.1.houses": 1 }, "1 houses and 0 hotels stand, and the bank has 32 and 12, of a stock of 32 and 12"],
  [{ "bank.hotels": 13 }, "0 houses and 0 hotels stand, and the bank has 32 and 13, of a stock of 32 and 12"],
  [
    { "deeds.1.hotel": true, "bank.hotels": -1 },
    "0 houses and 1 hotels stand, and the bank has unlimited and -1, of a stock of unlimited and 0",
    { rules: { houses: "unlimited", hotels: 0 } },
  ],
]);

catches("buildingIsEven", [
  [{ "deeds.1.houses": 2 }, "Baltic Avenue is two buildings behind its group"],
  [{ "deeds.1.houses": 3, "deeds.3.hotel": true }, "Mediterranean Avenue is two buildings behind its group"],
  [{ "deeds.1.houses": 4 }, true, { rules: { evenBuilding: false } }],
]);

catches("buildingsStandRight", [
  [{ "deeds.1.houses": 1 }, "Mediterranean Avenue is the bank's, yet built on or mortgaged"],
  [{ "deeds.5.hotel": true }, "Reading Railroad is built on, but is no street", { owns: [[5]] }],
  [{ "deeds.3.houses": 1, "deeds.3.mortgaged": true }, "Baltic Avenue is both built on and mortgaged", purple],
  [{ "deeds.3.houses": 5 }, "Baltic Avenue has more buildings than the rules allow", purple],
  [
    { "deeds.1.houses": 1, "deeds.3.owner": 1 },
    "Baltic Avenue does not belong to the player who built on its group",
    purple,
  ],
  [
    { "deeds.1.houses": 1, "deeds.3.mortgaged": true },
    "Baltic Avenue is mortgaged while its group has buildings",
    { ...purple, rules: "official" },
  ],
]);

const disagree = (name) => `the board and the players' hands disagree on who owns ${name}`;

catches("deedsHaveOneOwner", [
  [{ "players.0.deeds": [39] }, disagree("Boardwalk")],
  [{ "deeds.39.owner": 0 }, disagree("Boardwalk")],
  [{ "deeds.39.owner": 0, "players.1.deeds": [39] }, disagree("Boardwalk")],
  [{ "deeds.39.owner": 0, "players.0.deeds": [39], "players.1.deeds": [39] }, disagree("Boardwalk")],
  [{ "deeds.0.owner": 0, "players.0.deeds": [0] }, disagree("Go")],
]);

const cards = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

catches("cardsAreInOnePlace", [
  [{ "players.0.jailCards": [{ deck: "chest", card: 6 }] }, "chest card 6 is in 2 places"],
  [{ "secrets.chance": cards(1, 15) }, "chance card 16 is in 0 places"],
  [{ "secrets.chance": cards(1, 17) }, "the chance deck has a card that the rules do not"],
  [
    { "secrets.chest": cards(2, 16), "players.1.jailCards": [{ deck: "chest", card: 1 }] },
    "chest card 1 is held, but is no jail card",
  ],
]);

const stillHolds = "Bia is out, but still holds cash, a deed or a card";
const biaOut = { after: [bia("resign")] };

catches("bankruptsHoldNothing", [
  [{ "players.1.cash": 1 }, stillHolds, biaOut],
  [{ "players.1.deeds": [1] }, stillHolds, biaOut],
  [{ "players.1.jailCards": [{ deck: "chest", card: 6 }] }, stillHolds, biaOut],
]);

catches("tokensAreOnTheBoard", [
  [{ "players.2.position": 40 }, "Caio stands at 40, off the board"],
  [{ "players.2.inJail": true }, "Caio is in jail, but stands at 0"],
  [{ "players.2.jailTurns": 1 }, "Caio is free, but is serving a term"],
]);

const over = (winners, reason) => ({ type: "over", winners, reason });
const badAuction = "the auction's lot, bidders or bids are wrong";

/** Bia leads with $2 over Ana's $1 for Baltic Avenue. */
const auction = {
  rules: "official",
  dice: [[1, 2]],
  after: [ana("roll"), ana("decline"), ana("bid", { amount: 1 }), bia("bid", { amount: 2 })],
};

catches("phaseMakesSense", [
  [{ phase: over([], "roundLimit") }, "no player has won"],
  [{ phase: over([0, 1], "roundLimit") }, "no player has won", biaOut],
  [{ phase: over([0], "lastPlayer") }, "the game is over too soon", biaOut],
  [{ "players.2.out": true }, "the game should be over", biaOut],
  [{ "phase.player": 1 }, "the game waits for Bia over a roll that does not apply", biaOut],
  [
    { phase: { type: "purchase", player: 0, place: 1 } },
    "the game waits for Ana over a purchase that does not apply",
    purple,
  ],
  [{ "phase.player": 1 }, "the game waits for Bia in Ana's turn"],
  [{ "phase.type": "endTurn" }, "Ana's turn is out of step"],
  [{ "turn.throwDue": false }, "Ana's turn is out of step"],
  [{ agenda: [{ type: "auction", place: 1 }] }, "Ana's turn is out of step"],
  [{ "phase.lot": 0 }, badAuction, auction],
  [{ "deeds.3.owner": 0 }, badAuction, auction],
  [{ "phase.waiting": [] }, badAuction, auction],
  [{ "phase.waiting": [0, 1] }, badAuction, auction],
  [{ "players.2.out": true }, badAuction, auction],
  [{ "phase.bidders": [0, 1] }, badAuction, auction],
  [{ "phase.bidders": [0, 2] }, badAuction, auction],
  [{ "players.1.cash": 1 }, badAuction, auction],
]);
