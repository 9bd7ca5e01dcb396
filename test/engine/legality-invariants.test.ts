import { expect, test } from "vitest";
import { legalityInvariants } from "../../src/engine/invariants/legality.js";
import { defineVariant } from "../../src/index.js";
import { ana, stage } from "./cases.js";

const engine = defineVariant();
const invariant = (name, game) => legalityInvariants(game).find((found) => found.name === name);
const listing = (...actions) => ({ ...engine, legalActions: () => actions });

test.each([
  ["a legal move", engine, ana("roll"), true],
  ["a legal move that is not listed, as most bids are not", listing(), ana("roll"), true],
  ["a referee's action", engine, { type: "setTurn", seat: 5 }, true],
  ["a move that a wrapper adds to the list", listing(ana("roll"), ana("buy")), ana("buy"), true],
  ["an illegal move", engine, ana("buy"), '{"type":"buy","player":0} was played, though it is not legal (wrongPhase)'],
])("illegalActionsAreRefused, once %s was played", (_, game, action, verdict) => {
  expect(invariant("illegalActionsAreRefused", game).step({ before: stage().state, action })).toBe(verdict);
});

const stuck = "the game waits for Ana in phase roll, and no move takes it on";

test.each([
  ["the engine", engine, true],
  ["a game that only lets one resign", listing(ana("resign")), stuck],
  [
    "a game that refuses what it lists",
    { ...engine, reduce: () => ({ ok: false, error: { code: "gameIsOver" } }) },
    stuck,
  ],
])("thereIsAWayForward in %s", (_, game, verdict) => {
  expect(invariant("thereIsAWayForward", game).state(stage().state)).toBe(verdict);
});
