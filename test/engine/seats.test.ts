import { expect, test } from "vitest";
import { debtOf } from "../../src/engine/seats.js";
import { currentPlayer, waitingFor } from "../../src/index.js";
import { ana, bia, stage } from "./cases.js";

const declined = [ana("roll"), ana("decline")];

test.each([
  ["a turn", { after: [{ type: "setTurn", seat: 1 }] }, [1], 1],
  ["an offer", { rules: "official", after: [ana("proposeTrade", { to: 2, give: { cash: 1 } })] }, [2], 2],
  ["an auction", { rules: "official", dice: [[1, 2]], after: [...declined, bia("bid", { amount: 1 })] }, [2, 0], 2],
  ["a referee's dice", { dice: "manual", after: [ana("roll")] }, [], 0],
  ["a referee's card", { dice: [[3, 4]], decks: "manual", after: [ana("roll")] }, [], 0],
  ["a game that is won", { after: [bia("resign"), ana("resign")] }, [], 2],
])("who is awaited, and who is current, in %s", (_, staging, awaited, current) => {
  const { state } = stage({ players: 3, ...staging });
  expect([waitingFor(state), currentPlayer(state)]).toEqual([awaited, current]);
});

/** Ana owes Bia $4, and then offers Caio her railroad. */
const owing = (...moves) => ({
  rules: "official",
  players: 4,
  owns: [[5], [3]],
  cash: [0],
  dice: [[1, 2]],
  after: [ana("roll"), ...moves],
});
const sale = ana("proposeTrade", { to: 2, give: { deeds: [5] }, take: { cash: 9 } });

test.each([
  ["while the game waits on it", owing(), 4],
  ["while it is put aside for a trade", owing(sale), 4],
  ["no more once the creditor has gone", owing(sale, bia("resign")), undefined],
  ["not in a purchase that is put aside", { ...owing(sale), owns: [[5]] }, undefined],
])("a debt is found %s", (_, staging, amount) => {
  const { state } = stage(staging);
  expect([0, 2].map((seat) => debtOf(state, seat)?.payment.amount)).toEqual([amount, undefined]);
});
