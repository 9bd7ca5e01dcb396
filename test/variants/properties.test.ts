import { describe, expect, test } from "vitest";
import { simulate } from "../../src/analysis/index.js";
import { playGame } from "../../src/analysis/play-game.js";
import { bots } from "../../src/bots/index.js";
import { toScript } from "../../src/facade/index.js";
import { loadGame, saveGame } from "../../src/index.js";
import { Chance } from "../../src/kit/index.js";
import { EDITION_NAMES } from "../../src/rules/presets/index.js";
import { checkRules } from "../../src/testing/index.js";
import { steeredSteps } from "../../src/testing/monopoly/steered-game.js";
import { gameFor } from "../../src/variants/index.js";
import { MIXABLE, rulesWith, shipped } from "../plugins/support.js";
import { failuresOf } from "../support/run-script.js";
import { seats } from "../support/table.js";

describe.each(EDITION_NAMES)("%s", (name) => {
  const game = gameFor(name);

  test("keeps every invariant", () => {
    expect(checkRules(name, { runs: 25, seed: 1 }).actions).toBeGreaterThan(500);
  }, 30_000);

  test("is played to its end by bots, none of which is ever stuck", () => {
    const onAction = ({ type }) => expect(type).not.toBe("resign");
    const games = [0, 1, 2, 3, 4].map((seed) =>
      playGame({ game: name, seed, bots: Array(4).fill(bots.normal), onAction }),
    );
    expect(games.filter(({ winners }) => winners.length === 0)).toEqual([]);
  });

  test("can be saved at any moment, and written as a script", async () => {
    const setup = { players: seats(3), seed: 4 };
    const steps = steeredSteps(game, game.createGame(setup), new Chance(4), 200);
    for (const { after } of steps) expect(loadGame(saveGame(after), game)).toEqual(after);
    const script = toScript({ setup, actions: steps.map(({ action }) => action) }, name);
    expect(script).toMatch(new RegExp(`^chooseRules preset=${name}\\n(choose(Seed|Start).*\\n)?createGame`));
    expect(await failuresOf(script)).toEqual([]);
  }, 30_000);
});

test.each([...Object.keys(shipped).map((id) => [id]), MIXABLE])(
  "bots finish games with %s, in place as through reduce",
  (...ids) => {
    const study = (rules) => simulate({ rules, bots: ["easy", "normal", "hard"], games: 12 });
    const inPlace = study(rulesWith(...ids));
    expect(inPlace.totals).toEqual(study({ ...gameFor(rulesWith(...ids)) }).totals);
    expect(inPlace.cappedPercent.value).toBe(0);
  },
);
