import { beforeAll, expect, test } from "vitest";
import { gameFor, mega } from "../../src/variants/index.js";
import { definitionOf, pluginsFor, RULES_NAMES } from "../../src/web/home/rules-choice.js";
import { loadVariants } from "../../src/web/on-demand/shipped.js";

beforeAll(loadVariants);

test.each(RULES_NAMES)("%s, left as it is, gives the rules of that name", (base) => {
  expect(gameFor(definitionOf({ base, changes: {} })).rules).toEqual(gameFor(base).rules);
});

test("house rules and plug-ins go on top of an edition's own", () => {
  const { rules } = gameFor(definitionOf({ base: "mega", changes: { salary: 300 }, plugins: ["loans"] }));
  expect(rules).toMatchObject({ salary: 300, board: mega.board });
  expect(rules.plugins.map(({ id }) => id)).toEqual(["megaMoves", "megaBuildings", "loans"]);
});

test("the speed die is offered only where the throw is the usual one", () => {
  expect(RULES_NAMES.filter((base) => !pluginsFor(base).includes("speedDie"))).toEqual(["mega", "junior"]);
  expect(pluginsFor("mega")).toContain("loans");
});

test("a file is not offered a plug-in that it has", () => {
  const { rules } = gameFor({ extends: "official", plugins: { loans: {} } });
  const offered = pluginsFor({ name: "mine.json", rules });
  expect([offered.includes("loans"), offered.includes("speedDie")]).toEqual([false, true]);
});
