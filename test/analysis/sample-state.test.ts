import { expect, test } from "vitest";
import { sampleState } from "../../src/analysis/index.js";
import { createGame, loadGame, reduce, saveGame, viewOf } from "../../src/index.js";

const players = [{ name: "Ana" }, { name: "Bia" }];
const start = createGame({ players, rules: "official", seed: 3, dice: [[6, 6]], decks: "manual" });
const { state } = reduce(start, { type: "giveJailCard", seat: 1, deck: "chest" });

test("a sample shows the same view, and is a state that makes sense", () => {
  const sample = sampleState(viewOf(state), 1);
  expect(viewOf(sample)).toEqual(viewOf(state));
  expect(loadGame(saveGame(sample))).toEqual(sample);
  expect(sample.secrets.chest.toSorted()).toEqual(state.secrets.chest.toSorted());
  expect(sample.secrets.chest).not.toContain(state.players[1].jailCards[0].card);
});

test("it owes nothing to the real secrets", () => {
  expect(sampleState(state, 1)).toEqual(sampleState(viewOf(state), 1));
  expect(sampleState(state, 1).secrets).toMatchObject({ dice: [], manualCards: false });
});

test("seeds give every throw and every top card", () => {
  const samples = Array.from({ length: 300 }, (_, seed) => sampleState(viewOf(state), seed));
  const throws = samples.map((sample) => String(reduce(sample, { type: "roll", player: 0 }).events[0].dice));
  expect(new Set(throws).size).toBe(36);
  expect(new Set(samples.map(({ secrets }) => secrets.chance[0])).size).toBe(16);
});

test("a seed must be whole", () => {
  expect(() => sampleState(viewOf(state), 0.5)).toThrow("Invalid seed: must be a whole number");
});
