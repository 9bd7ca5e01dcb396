import { expect, test } from "vitest";
import { createFacade } from "../../src/facade/index.js";
import { defineVariant } from "../../src/index.js";
import { definePlugin } from "../../src/plugin/index.js";
import { createRunner } from "../../src/script/index.js";
import { anyRules, anySetup, checkRules, Counterexample } from "../../src/testing/index.js";
import * as variants from "../../src/variants/index.js";
import { editionOf, MIXABLE, shipped } from "./support.js";

const { gameFor } = variants;
const { loans, noBuyingBeforeALap, prosperity, rentImmunity, speedDie } = shipped;
const gameOf = (...plugins) => defineVariant({ rules: "official", plugins });

test.each(Object.keys(shipped))("%s keeps every invariant with its guards on, and check reaches all of it", (id) => {
  const { rules, plugins = [] } = gameFor(editionOf(id) ?? "official");
  const guarded = [definePlugin({ ...shipped[id], guarded: true }), ...plugins.filter((other) => other.id !== id)];
  const report = checkRules(defineVariant({ rules, plugins: guarded }), { runs: 25 });
  expect(report.held).toEqual(expect.arrayContaining(["stateIsJson", "viewsLeakNoSecret"]));
  expect(report.warnings.filter((warning) => warning.includes(id))).toEqual([]);
});

test("so do all of them together, under random rules", () => {
  const game = gameFor({ plugins: Object.fromEntries(MIXABLE.map((id) => [id, {}])) });
  expect(checkRules(game, { setups: anySetup(anyRules()), runs: 30 }).actions).toBeGreaterThan(3000);
});

test("check says what it reached, and what it never did", () => {
  const idle = definePlugin({
    id: "idle",
    steps: { never() {} },
    actions: { hide: { allow: () => false, play() {} }, wave: { play: (game) => game.end("bye", [game.player]) } },
    endings: { bye: "Bye.", late: "Too late." },
  });
  const { pluginParts, warnings } = checkRules(gameOf(idle), { runs: 3 });
  expect(pluginParts).toEqual(["idle: actions.wave", "idle: endings.bye"]);
  expect(warnings.filter((warning) => warning.includes("idle"))).toEqual([
    "No game reached idle: actions.hide, so it has not been tested.",
    "No game reached idle: steps.never, so it has not been tested.",
    "No game reached idle: endings.late, so it has not been tested.",
  ]);
});

const fromStart = speedDie({ fromStart: true });
const taxed = prosperity({ votes: 0 });

/** Each is a mended plug-in, and the parts that break a copy of it. */
const FAULTS = [
  [
    "a loan repaid twice",
    loans,
    {
      steps: {
        repay(game) {
          const due = game.state.find(({ isDue }) => isDue);
          loans.steps.repay(game);
          if (due) game.charge({ to: due.lender, amount: due.repayment });
        },
      },
    },
    "loansAreRepaidOnce",
  ],
  ["a loan that outlives its lender", loans, { remember: { paid: loans.remember.paid } }, "loansAreBetweenPlayers"],
  [
    "a decision with no answer",
    fromStart,
    { decisions: { ...speedDie.decisions, bus: { ...speedDie.decisions.bus, allow: () => false } } },
    "thereIsAWayForward",
  ],
  [
    "a bonus move that loops",
    fromStart,
    { steps: { ...speedDie.steps, mrMonopoly: (game) => game.next("mrMonopoly") } },
    "reduceDoesNotThrow",
  ],
  [
    "immunity that outlasts a sale",
    rentImmunity,
    { remember: { playerOut: rentImmunity.remember.playerOut } },
    "immunitiesAreOnOthersDeeds",
  ],
  ["bidding before a lap", noBuyingBeforeALap, { allow: { buy: noBuyingBeforeALap.allow.buy } }, "buyersHaveLapped"],
  ["a public railroad that is sold again", taxed, { land: undefined, price: undefined }, "publicPlacesAreFree"],
  [
    "a state that is not JSON",
    fromStart,
    { remember: { moved: ({ state }) => ({ ...state, since: new Date(0) }) } },
    "stateIsJson",
  ],
];

const failuresOf = async (script, rules) =>
  (await createRunner({ facade: createFacade({ rules }) }).runText(script)).failed;

function counterexampleOf(game) {
  try {
    return checkRules(game);
  } catch (error) {
    expect(error).toBeInstanceOf(Counterexample);
    return error;
  }
}

test.each(FAULTS)(
  "check finds %s, in a short script that passes once it is mended",
  async (_, plugin, parts, invariant) => {
    const broken = gameOf(definePlugin({ ...plugin, ...parts }));
    const found = counterexampleOf(broken);
    expect(found.invariant).toBe(invariant);
    expect(found.script.match(/^[^#\n]/gm).length).toBeLessThanOrEqual(12);
    expect(await failuresOf(found.script, broken)).toBeGreaterThan(0);
    expect(await failuresOf(found.script, gameOf(plugin))).toBe(0);
  },
  60_000,
);

test("check finds a wrapped reduce that lets the next card show", () => {
  const game = gameOf(loans);
  const reduce = (state, action) => {
    const result = game.reduce(state, action);
    return result.ok ? { ...result, state: { ...result.state, memo: state.secrets.chance[0] } } : result;
  };
  expect(counterexampleOf({ ...game, reduce }).invariant).toBe("viewsLeakNoSecret");
});
