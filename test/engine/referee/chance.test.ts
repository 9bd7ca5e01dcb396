import { expect, test } from "vitest";
import { stage, testRefusals, wrongPhase } from "../cases.js";

const stack = (deck, ...cards) => ({ type: "stackDeck", deck, cards });

test("stacked cards go on top, and the others keep their order", () => {
  const game = stage({ jailCards: [["chest"]] });
  const rest = game.state.secrets.chance.filter((card) => ![16, 6, 1].includes(card));
  game.act(stack("chance", 16, 6, 1));
  expect(game.state.secrets.chance).toEqual([16, 6, 1, ...rest]);
});

test("queued throws go after those already queued", () => {
  const { state } = stage({
    dice: [[1, 2]],
    after: [
      {
        type: "queueDice",
        throws: [
          [3, 4],
          [5, 6],
        ],
      },
    ],
  });
  expect(state.secrets.dice).toEqual([
    [1, 2],
    [3, 4],
    [5, 6],
  ]);
});

test("a shuffle moves the generator on", () => {
  const game = stage();
  const { generator } = game.state.secrets;
  game.act({ type: "shuffleDeck", deck: "chest" });
  expect(game.state.secrets.generator).not.toEqual(generator);
});

testRefusals([
  ["dice that nobody waits for", {}, { type: "supplyDice", dice: [1, 2] }, wrongPhase("roll")],
  ["card 0", {}, stack("chest", 0), { code: "noSuchCard", deck: "chest", card: 0 }],
  [
    "a card that the first player holds",
    { jailCards: [["chance", "chest"]] },
    stack("chest", 6),
    { code: "cardIsHeld", seat: 0, deck: "chest", card: 6 },
  ],
]);
