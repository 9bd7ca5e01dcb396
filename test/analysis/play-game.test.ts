import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BotError } from "../../src/analysis/bot-error.js";
import { playGame } from "../../src/analysis/play-game.js";
import { Tally } from "../../src/analysis/tally.js";
import { bots } from "../../src/bots/index.js";
import { createGame, defineVariant, presets } from "../../src/index.js";
import { deepFreeze } from "../../src/kit/json.js";
import { anyRules, anySetup, anyState } from "../../src/testing/index.js";
import { problemsOf } from "../support/problems.js";
import { seats, table } from "../support/table.js";

const { easy, normal, hard } = bots;
const first = (view, seat, _, engine) => engine.legalActions(view, seat)[0];

function transcript(plan) {
  const log = [];
  const note = (entry) => log.push(entry);
  return JSON.stringify({ ...playGame({ ...plan, onAction: note, onEvent: note }), log });
}

/** The same bot, as a stranger that gets only a frozen view. */
const disguised =
  (bot) =>
  (view, ...rest) => {
    if ("secrets" in view) throw new Error("The view has secrets");
    return bot(deepFreeze(view), ...rest);
  };

describe("in place and through reduce, a game is the same, action for action", () => {
  const expectSame = (plan) => expect(transcript(plan)).toBe(transcript({ ...plan, bots: plan.bots.map(disguised) }));

  it.each(Object.keys(presets))("under %s", (game) => {
    for (let seed = 0; seed < 5; seed++) expectSame({ bots: [easy, normal, hard, normal], game, seed, maxRounds: 100 });
  });

  it("from any state under any rules", () => {
    const property = fc.property(anyState(undefined, anySetup(anyRules())), (from) => {
      const lineUp = from.players.map((_, seat) => [hard, normal, easy][seat % 3]);
      expectSame({ bots: lineUp, from: deepFreeze(from), seed: 1, maxRounds: 15 });
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe("playGame", () => {
  it("plays to the end, and names the winner", () => {
    const { state, winners, rounds } = playGame({ bots: [easy, easy], game: { salary: 0 }, seed: 1 });
    expect(state.players.map(({ out }, seat) => out !== winners.includes(seat))).toEqual([true, true]);
    expect(rounds).toBe(state.turn.round);
  });

  it("stops at the cap, counted from where it starts", () => {
    const capped = playGame({ bots: [easy, easy], seed: 1, maxRounds: 3 });
    expect(capped).toMatchObject({ winners: [], rounds: 3, state: { turn: { round: 4, player: 0 } } });
    expect(playGame({ bots: [easy, easy], seed: 1, maxRounds: 2, from: capped.state }).state.turn.round).toBe(6);
  });

  it("plays a variant's hooks and a wrapped reduce, with our bots too", () => {
    const variant = defineVariant({ allow: ({ type }) => type !== "buy" });
    let calls = 0;
    let moves = 0;
    const game = { ...variant, reduce: (state, action) => (calls++, variant.reduce(state, action)) };
    const { state } = playGame({ bots: [easy, hard], game, seed: 1, maxRounds: 10, onAction: () => moves++ });
    expect(state.players.flatMap(({ deeds }) => deeds)).toEqual([]);
    expect(calls).toBe(moves);
  });

  it("gives each seat luck of its own", () => {
    const draws = [];
    const bot = (view, seat, chance, engine) => (
      (draws[seat] ??= chance.fraction()),
      first(view, seat, chance, engine)
    );
    playGame({ bots: [bot, bot, bot], seed: 1, maxRounds: 1 });
    expect(new Set(draws).size).toBe(3);
  });

  it("tallies where throws end, and the rent of each deed", () => {
    const dice = [[3, 4], [1, 2], [1, 2], [4, 6], [1, 2]]; // prettier-ignore
    const game = table({ players: 5, dice, decks: { chance: [1] } });
    game.give(0, [3]);
    game.put(3, 20);
    game.act({ type: "putInJail", seat: 4 });
    const tally = new Tally(game.state.rules.board);
    playGame({ bots: Array(5).fill(easy), from: game.state, seed: 1, maxRounds: 1, tally });
    const counted = (totals) => Object.fromEntries([...totals.entries()].filter(([, total]) => total > 0));
    expect([tally.throws, counted(tally.landings), counted(tally.rent)]).toEqual([5, { 0: 1, 3: 2, 40: 2 }, { 3: 8 }]);
  });

  it("refuses a start that bots cannot play", () => {
    const from = createGame({ players: seats(3), dice: "manual" });
    expect(problemsOf(() => playGame({ bots: [easy, easy], from, seed: 1 }))).toEqual([
      "bots: must be 3, one for each seat, not 2",
      "from: has manual dice or decks, and bots have no referee to tell them",
    ]);
  });
});

describe("a faulty bot is reported with its game's seed", () => {
  const fidget = (view, player) => {
    const [place] = view.players[player].deeds;
    return { type: view.deeds[place].mortgaged ? "unmortgage" : "mortgage", player, place };
  };

  it.each([
    ["throws", () => JSON.parse("{"), "threw SyntaxError"],
    ["gives nothing", () => undefined, "gave undefined, which is not a move"],
    ["is async", async () => ({ type: "roll", player: 1 }), "only a table waits for an asynchronous bot"],
    ["is async, and rejects", () => Promise.reject(new Error("503")), "gave a promise"],
    ["moves illegally", (_, player) => ({ type: "buy", player }), 'illegal move {"type":"buy","player":1}: {"code"'],
    ["moves for another", () => ({ type: "resign", player: 0 }), 'not a move with "player": 1'],
    ["plays the referee", (_, seat) => ({ type: "giveCash", seat, amount: 1 }), "not a move"],
    ["never ends its turn", fidget, "never ends the turn"],
  ])("when it %s", (_, bot, words) => {
    const play = () => playGame({ bots: [first, bot], game: { deedsDealt: 1, mortgageInterest: 0 }, seed: 77 });
    expect(play).toThrow(BotError);
    expect(play).toThrow(expect.objectContaining({ seed: 77, seat: 1, message: expect.stringContaining(words) }));
  });
});
