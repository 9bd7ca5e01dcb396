import { expect, test } from "vitest";
import { ana, bia, deedOffered, ELECTRIC, paid, rolled, stage, testEvents, threw, turnStarted } from "./cases.js";

/** Ana throws a 3 to reach the place. */
function row(name, place, staging, events) {
  return [
    name,
    { at: [place - 3], dice: [[1, 2]], ...staging },
    ana("roll"),
    [...threw(0, [1, 2], place - 3), ...events],
  ];
}

const next = turnStarted(1);
const fillThePot = {
  rules: { freeParkingPot: true, freeParkingJackpot: 100 },
  jailed: [0],
  dice: [[4, 6]],
  after: [ana("payFine")],
};

testEvents([
  row("the bank's deed is offered", 5, {}, [deedOffered(0, 5, 200)]),
  row("another's deed charges rent", 39, { owns: [[], [39]] }, [paid(0, 1, 50, "rent", 39), next]),
  row("a utility charges by the throw", 12, { owns: [[], [12]] }, [paid(0, 1, 12, "rent", 12), next]),
  row("one's own deed charges nothing", 39, { owns: [[39]] }, [next]),
  row("a mortgaged deed charges nothing", 39, { owns: [[], [39]], mortgaged: [39] }, [next]),
  row("a utility that is out of play is not offered", 12, { rules: { utilities: false } }, [next]),
  row("Chance may be switched off", 7, { rules: { chancePlaces: false } }, [next]),
  row("Community Chest may be switched off", 17, { rules: { chestPlaces: false } }, [next]),
  row("Go To Jail may be switched off", 30, { rules: { jail: false } }, [next]),
  row("Free Parking pays nothing", 20, {}, [next]),
  [
    "Free Parking may pay a jackpot, and then the pot",
    fillThePot,
    ana("roll"),
    [...threw(0, [4, 6], 10), paid("bank", 0, 100, "jackpot", 20), paid("pot", 0, 50, "jackpot", 20), next],
  ],
]);

test("no rent is due to an owner who resigns before the throw for it", () => {
  const game = stage({
    players: 3,
    owns: [[], [ELECTRIC]],
    dice: "manual",
    decks: { chance: [4] },
    after: [ana("roll"), { type: "supplyDice", dice: [3, 4] }, bia("resign")],
  });
  expect(game.act({ type: "supplyDice", dice: [1, 2] })).toEqual([rolled(0, [1, 2], "rent"), turnStarted(2)]);
});
