import { expect, it } from "vitest";
import { playGame } from "../../src/analysis/play-game.js";
import { bots } from "../../src/bots/index.js";

const GAMES = 200;

/** The share of games whose winners pass a test, with one bot taking each seat in turn against three others. */
function shareOf(one, others, counts) {
  let count = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const lineUp = Array(4)
      .fill(others)
      .with(seed % 4, one);
    if (counts(playGame({ bots: lineUp, game: "official", seed }).winners, seed % 4)) count++;
  }
  return count / GAMES;
}

const wins = (winners, seat) => winners.includes(seat);

// A quick guard. `npm run bench -- bots` measures these on enough games, and on fresh seeds.
it("normal beats three easy", () => expect(shareOf(bots.normal, bots.easy, wins)).toBeGreaterThan(0.6));

it("hard beats three normal", () => expect(shareOf(bots.hard, bots.normal, wins)).toBeGreaterThan(0.35));

it("four normal finish their games", () => {
  expect(shareOf(bots.normal, bots.normal, (winners) => winners.length > 0)).toBeGreaterThan(0.97);
});
