import {
  ana,
  bia,
  buildingsChanged,
  deedMoved,
  HOTEL,
  jailCardMoved,
  mortgageChanged,
  official,
  ORANGE,
  paid,
  PURPLE,
  testEvents,
  testRefusals,
  wrongPhase,
} from "../cases.js";

const giveCash = (amount, seat = 0) => ({ type: "giveCash", seat, amount });
const setDeeds = (...deeds) => ({ type: "setDeeds", deeds });
const giveCard = (seat) => ({ type: "giveJailCard", seat, deck: "chance" });

testEvents([
  ["cash comes from the bank", {}, giveCash(5), [paid("bank", 0, 5, "referee")]],
  ["cash goes to the bank", {}, giveCash(-1500), [paid(0, "bank", 1500, "referee")]],
  ["no cash is no event", {}, giveCash(0), []],
  [
    "each change to a deed has its event",
    { owns: [[1]] },
    setDeeds({ place: 3, owner: 0, houses: 1 }, { place: 5, owner: 1, mortgaged: true }),
    [
      deedMoved(3, null, 0, "referee"),
      buildingsChanged(3, 1, "referee"),
      deedMoved(5, null, 1, "referee"),
      mortgageChanged(5, true, "referee"),
    ],
  ],
  [
    "what is left out stays",
    { owns: [[...PURPLE, 5]], built: { 1: 4, 3: HOTEL }, mortgaged: [5] },
    setDeeds({ place: 1 }, { place: 3 }, { place: 5 }),
    [],
  ],
  ["a jail card comes from its deck", {}, giveCard(1), [jailCardMoved("chance", 11, null, 1, "referee")]],
]);

const offered = { rules: "official", after: [ana("proposeTrade", { to: 1, give: { cash: 1 } })] };
const placing = {
  rules: official({ houses: 1 }),
  owns: [PURPLE, ORANGE],
  after: [ana("build", { place: 1 }), bia("pass")],
};

testRefusals([
  ["cash for an empty seat", {}, giveCash(5, 2), { code: "noSuchPlayer", seat: 2 }],
  ["a card for an empty seat", {}, giveCard(2), { code: "noSuchPlayer", seat: 2 }],
  ["deeds while an offer stands", offered, setDeeds({ place: 1, owner: 0 }), wrongPhase("trade")],
  ["a card while a house waits to be placed", placing, giveCard(0), wrongPhase("placement")],
  [
    "more hotels than the stock",
    { rules: { hotels: 1 }, owns: [PURPLE] },
    setDeeds({ place: 1, hotel: true }, { place: 3, hotel: true }),
    { code: "outOfStock", building: "hotel", needed: 2, stock: 1 },
  ],
]);
