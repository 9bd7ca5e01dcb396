import { expect, test } from "vitest";
import { createGame, describeSum } from "../../src/index.js";

test.each([
  ["official", "en", "$1500"],
  ["italian", "en", "€1500"],
  ["italian", "it", "1500\u00a0€"],
  ["italian", "pt-BR", "€\u00a01500"],
])("a sum under %s rules, in %s", (rules, language, written) => {
  const game = createGame({ players: [{ name: "Ana" }, { name: "Bia" }], rules });
  expect(describeSum(1500, game, language)).toBe(written);
});
