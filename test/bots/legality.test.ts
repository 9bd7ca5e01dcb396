import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bots } from "../../src/bots/index.js";
import { currentPlayer, defineVariant, presets, viewOf } from "../../src/index.js";
import { Chance } from "../../src/kit/index.js";
import { anyRules, anySetup, anyState } from "../../src/testing/index.js";
import { seats } from "../support/table.js";

const LINE_UPS = [...Object.keys(bots).map((name) => [name]), Object.keys(bots)];
const RUNS = Number(process.env.BOT_RUNS ?? 40);

/** Plays some rounds, and fails on a refused move, a needless resignation, a loop or a crawling auction. */
function playOut(game, start, names, rounds) {
  const chance = new Chance(1);
  const fail = (fault) => expect.fail(`${fault}, in round ${state.turn.round}`);
  let state = start;
  let seen = new Set();
  let bids = 0;
  while (state.phase.type !== "over" && state.turn.round < start.turn.round + rounds) {
    const seat = currentPlayer(state);
    const action = bots[names[seat % names.length]](viewOf(state), seat, chance, game);
    const result = game.reduce(state, action);
    if (!result.ok) fail(`${JSON.stringify(action)} was refused: ${result.error.code}`);
    if (action.type === "resign" && game.legalActions(state, seat).some(({ type }) => !/resign|Trade/.test(type))) {
      fail("A bot resigned with a move left");
    }
    state = result.state;
    for (const event of result.events) {
      if (event.type === "rolled") seen = new Set();
      if (event.type === "auctionStarted") bids = 0;
      if (event.type === "bidPlaced" && ++bids > 50) fail("An auction crawls");
      if (event.type === "turnStarted") seen = new Set();
      if (event.type !== "tradeProposed" && event.type !== "mortgageChanged") continue;
      const step = JSON.stringify(event);
      if (event.type === "tradeProposed" ? seen.has(step) : seen.has(`${step} twice`)) fail(`${step} is repeated`);
      seen.add(seen.has(step) ? `${step} twice` : step);
    }
  }
}

describe.each(LINE_UPS.map((names) => [names.join(", "), names]))("%s", (_, names) => {
  it.each(Object.keys(presets))("play %s legally", (rules) => {
    const game = defineVariant({ rules });
    for (let seed = 0; seed < 7; seed++) playOut(game, game.createGame({ players: seats(2 + seed), seed }), names, 80);
  });

  it("play any rules from the start", () => {
    const game = defineVariant();
    const property = fc.property(anySetup(anyRules()), (setup) => playOut(game, game.createGame(setup), names, 40));
    fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
  });

  it("take over any game at any moment", () => {
    const game = defineVariant();
    const property = fc.property(anyState(game, anySetup(anyRules())), (state) => playOut(game, state, names, 15));
    fc.assert(property, { seed: 2, numRuns: RUNS, endOnFailure: true });
  });

  it("do without the moves that a variant forbids", () => {
    const optional = ["buy", "bid", "build", "sell", "mortgage", "unmortgage", "payFine", "useJailCard", "giveUp"];
    const forbidden = fc.subarray([...optional, "proposeTrade", "acceptTrade", "payTax"], { maxLength: 4 });
    const setups = anySetup(fc.constant("official"));
    const property = fc.property(forbidden, fc.boolean(), anyState("official", setups), (types, always, state) => {
      const isBarred = ({ type, player, choice }, view) =>
        types.includes(type) &&
        choice !== "flat" &&
        (always || view.players[player].deeds.some((place) => view.deeds[place].mortgaged));
      playOut(defineVariant({ allow: (action, view) => !isBarred(action, view) }), state, names, 25);
    });
    fc.assert(property, { seed: 3, numRuns: RUNS, endOnFailure: true });
  });
});
