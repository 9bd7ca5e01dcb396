import { expect, test } from "vitest";
import { placeChosen, scoreOf } from "../../src/engine/plugins/moves.js";
import { usableHooks } from "../../src/engine/plugins/naming.js";
import { defineVariant } from "../../src/index.js";
import { definePlugin } from "../../src/plugin/index.js";
import { seats, table } from "../support/table.js";
import { gameWith, trying } from "./support.js";

const move = (name, data = null, plugin = "mine") => ({ type: "plugin", player: 0, plugin, name, data });
const DECISIONS = { pick: { play() {} }, other: { play() {} } };

test("a plain game has no plug-in's move", () => {
  expect(table().refused(move("go"))).toEqual({ code: "malformedAction", field: "plugin" });
});

test("only the open decision can be answered, though another has its name or its choices", () => {
  const asking = { actions: { go: { play: (game) => game.ask("pick", [1]) } }, decisions: DECISIONS };
  const plugins = [definePlugin({ id: "mine", ...asking }), definePlugin({ id: "twin", decisions: DECISIONS })];
  const at = table({}, defineVariant({ plugins }));
  expect(at.refused(move("pick", 1))).toEqual({ code: "wrongPhase", phase: "roll" });
  at.act(move("go"));
  for (const wrong of [move("other", 1), move("pick", 1, "twin")])
    expect(at.refused(wrong)).toEqual({ code: "wrongPhase", phase: "plugin" });
  expect(at.refused(move("pick", 1))).toBeUndefined();
});

test("an outcome that is forced during a decision is queued, and is no answer to it", () => {
  const chances = { coin: { outcomes: ["heads"], play() {} } };
  const at = trying((game) => game.ask("pick", ["tails"]), { decisions: DECISIONS, chances });
  at.go();
  expect(at.refused({ type: "forceChance", outcome: "tails" })).toMatchObject({ field: "outcome" });
  at.act({ type: "forceChance", outcome: "heads" });
  expect([at.state.phase.name, at.state.secrets.outcomes]).toEqual(["pick", ["heads"]]);
});

test("an action offers a list of up to 1,000 choices, as JSON", () => {
  const offering = (choices) => {
    const game = gameWith({ actions: { go: { choices: () => choices, play() {} } } });
    return () => game.legalActions(game.createGame({ players: seats(2) }));
  };
  const upTo = (length) => Array.from({ length }, (_, index) => index);
  expect(offering(upTo(1000))().filter(({ type }) => type === "plugin")).toHaveLength(1000);
  for (const bad of [upTo(1001), "ab"])
    expect(offering(bad)).toThrow("actions.go: choices must give a list of up to 1000");
  expect(offering([NaN])).toThrow("a choice must be JSON");
});

test("a choice is a place only where its move says so, and a move with no advice scores 0", () => {
  const game = gameWith({ decisions: { ...DECISIONS, site: { choosesPlace: true, play() {} } } });
  const { state } = table({}, game);
  const hooks = usableHooks(game, state.rules);
  const others = [move("site", "5"), move("pick", 5), move("unknown", 5), move("site", 5, "unknown")];
  expect(placeChosen(hooks, move("site", 5))).toBe(5);
  expect(others.filter((other) => placeChosen(hooks, other) !== undefined)).toEqual([]);
  expect(placeChosen(undefined, move("site", 5))).toBeUndefined();
  expect(scoreOf(hooks.find("mine"), state, move("pick", 5))).toBe(0);
});
