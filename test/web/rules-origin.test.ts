import { expect, test } from "vitest";
import { gameFor } from "../../src/variants/index.js";
import { EDITIONS } from "../../src/variants/shipped.js";
import { definitionOf, RULES_NAMES } from "../../src/web/home/rules-choice.js";
import { loadVariants } from "../../src/web/on-demand/shipped.js";
import { originOf } from "../../src/web/room/rules-origin.js";
import { createRoom } from "../../src/table/index.js";
import { kept, NODE, serving } from "../server/support.js";

async function originInRoom(choice) {
  await loadVariants();
  const { url } = await serving();
  const { rules } = await kept(
    createRoom(url, { name: "Ana", seats: [null, null], rules: definitionOf(choice) }, NODE),
  );
  return originOf(rules, EDITIONS);
}

test.each(RULES_NAMES)("a room of %s is known by its rules, with house rules too", async (base) => {
  expect(await originInRoom({ base, changes: {} })).toEqual({ name: base, changed: [], added: [] });
  expect(await originInRoom({ base, changes: { salary: 7, roundLimit: 9 }, plugins: ["noRentInJail"] })).toEqual({
    name: base,
    changed: ["salary", "roundLimit"],
    added: ["noRentInJail"],
  });
});

test("rules that differ in more than house rules are given no name", () => {
  const { name, changed } = originOf(gameFor({ extends: "official", housesPerHotel: 5 }).rules, EDITIONS);
  expect(name).toBeUndefined();
  expect(changed).toContain("startingCash");
});
