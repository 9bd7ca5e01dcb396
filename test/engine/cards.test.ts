import { expect, test } from "vitest";
import {
  ana,
  cardDrawn,
  deedOffered,
  ELECTRIC,
  HOTEL,
  jailCardMoved,
  jailed,
  moved,
  paid,
  playerOut,
  PURPLE,
  rolled,
  stage,
  testEvents,
  threw,
  turnStarted,
} from "./cases.js";

const draws = (deck, card, staging) => ({
  decks: { [deck]: [card] },
  dice: [[1, 2]],
  at: [deck === "chance" ? 33 : 14],
  ...staging,
});

/** Ana throws her way to Chance at 36, or to Community Chest at 17. */
function row(name, deck, card, staging, events) {
  const drawing = [...threw(0, [1, 2], deck === "chance" ? 33 : 14), cardDrawn(0, deck, card)];
  return [name, draws(deck, card, staging), ana("roll"), [...drawing, ...events]];
}

const salary = paid("bank", 0, 200, "salary", 0);
const next = turnStarted(1);

testEvents([
  row("Advance to Go pays the salary", "chance", 1, {}, [moved(0, 36, 0, 4, "card"), salary, next]),
  row("the course's Illinois Avenue pays no salary", "chance", 2, {}, [
    moved(0, 36, 24, 28, "card"),
    deedOffered(0, 24, 240),
  ]),
  row("the official Illinois Avenue pays the salary", "chance", 2, { rules: "official" }, [
    moved(0, 36, 24, 28, "card"),
    salary,
    deedOffered(0, 24, 240),
  ]),
  row("the nearest railroad charges double", "chance", 5, { rules: "official", owns: [[], [5, 15]] }, [
    moved(0, 36, 5, 9, "card"),
    salary,
    paid(0, 1, 100, "rent", 5),
  ]),
  row(
    "the nearest utility charges ten times a fresh throw",
    "chance",
    4,
    {
      owns: [[], [ELECTRIC]],
      dice: [
        [1, 2],
        [4, 4],
      ],
    },
    [moved(0, 36, 12, 16, "card"), rolled(0, [4, 4], "rent"), paid(0, 1, 80, "rent", 12), next],
  ),
  row("nothing is thrown for a mortgaged utility", "chance", 4, { owns: [[], [ELECTRIC]], mortgaged: [ELECTRIC] }, [
    moved(0, 36, 12, 16, "card"),
    next,
  ]),
  row("going back three may draw again", "chance", 7, { decks: { chance: [7], chest: [1] } }, [
    moved(0, 36, 33, -3, "card"),
    cardDrawn(0, "chest", 1),
    moved(0, 33, 0, 7, "card"),
    salary,
    next,
  ]),
  row("the bank pays", "chance", 6, {}, [paid("bank", 0, 50, "card"), next]),
  row("the bank charges", "chance", 10, {}, [paid(0, "bank", 15, "card"), next]),
  row("a charge feeds the pot", "chance", 10, { rules: { freeParkingPot: true } }, [paid(0, "pot", 15, "card"), next]),
  row("each is paid in seat order", "chance", 14, { players: 3 }, [
    paid(0, 1, 50, "card"),
    paid(0, 2, 50, "card"),
    next,
  ]),
  row("each pays in seat order", "chest", 4, { players: 3 }, [paid(1, 0, 50, "card"), paid(2, 0, 50, "card"), next]),
  row("a bankrupt pays nobody further", "chance", 14, { players: 3, cash: [30] }, [
    playerOut(0, 1, "bankrupt"),
    paid(0, 1, 30, "bankruptcy"),
    next,
  ]),
  row("repairs count houses and hotels", "chest", 16, { owns: [PURPLE], built: { 1: 4, 3: HOTEL } }, [
    paid(0, "bank", 275, "card"),
    next,
  ]),
  row("repairs on nothing cost nothing", "chance", 9, {}, [next]),
  row("Go to Jail passes no Go", "chance", 8, {}, [moved(0, 36, 10, null, "jail"), jailed(0, "card"), next]),
  row("with jail off, Go to Jail makes a visitor", "chance", 8, { rules: { jail: false } }, [
    moved(0, 36, 10, null, "jail"),
    next,
  ]),
  row("a jail card is kept", "chest", 6, {}, [jailCardMoved("chest", 6, null, 0, "drawn"), next]),
  row("with jail off, a jail card is not kept", "chest", 6, { rules: { jail: false } }, [next]),
  [
    "a deck that is all in hand gives nothing",
    {
      rules: { decks: { chest: [{ text: "Free", effect: "jailCard" }] } },
      jailCards: [["chest"]],
      at: [14],
      dice: [[1, 2]],
    },
    ana("roll"),
    [...threw(0, [1, 2], 14), next],
  ],
]);

test("a drawn card goes under its deck", () => {
  const game = stage(draws("chance", 6));
  const [top, ...rest] = game.state.secrets.chance;
  game.play("roll");
  expect(game.state.secrets.chance).toEqual([...rest, top]);
});
