import { expect, test } from "vitest";
import { ana, stage } from "./cases.js";

const free = { text: "Free", effect: "jailCard" };

test("of several jail cards, only the one used leaves the hand", () => {
  const rules = { decks: { chance: [free], chest: [free, free] } };
  const { state } = stage({
    rules,
    jailed: [0],
    jailCards: [["chance", "chest", "chest"]],
    after: [ana("useJailCard", { deck: "chest" })],
  });
  expect(state.players[0].jailCards).toEqual([
    { deck: "chance", card: 1 },
    { deck: "chest", card: 2 },
  ]);
});
