import type { Json } from "../../kit/json.js";
import { withAllFigures } from "../../rules/amend.js";
import type { Place, Street } from "../../rules/board.js";
import type { Card, CardOption } from "../../rules/cards.js";
import { presets } from "../../rules/presets/index.js";
import { advance, birthday, collect, edition, PARDON, pay, TO_GO, withNumberedDecks } from "./parts.js";

function street(name: string, group: string, price: number): Place {
  return withAllFigures({ kind: "street", name, group, price, rent: price } as Street);
}

const own = (text: string, step: string, data: Json): Card => ({
  text,
  effect: "plugin",
  plugin: "juniorRules",
  step,
  data,
});
const hop = (steps: number): CardOption => ({ text: `Move ${steps}`, effect: "move", steps });

function freeGroup(...groups: string[]): Card {
  return own(`Hop to any ${groups.join(" or ")} street. If nobody owns it, it is yours for free`, "freeGroup", groups);
}

function tokenPick(token: string): Card {
  return own(`This card is for the ${token}, who picks a street next turn. Draw another`, "tokenPick", { token });
}

/** Monopoly Junior, as sold since 2013, on 24 places. Play it with `gameFor`, which adds its plug-in. */
export const junior = /* @__PURE__ */ edition(() => ({
  ...presets.course,
  maxPlayers: 4,
  diceCount: 1,
  startingCash: 20,
  salary: 2,
  automaticBuying: true,
  maxJailTurns: 1,
  jailFine: 1,
  payingFine: "onLastTurn",
  building: false,
  selling: false,
  mortgaging: false,
  unmortgaging: false,
  avoidingBankruptcy: false,
  plugins: [{ id: "juniorRules", settings: {} }],
  board: withNumberedDecks([
    { kind: "go", name: "Go" },
    street("Burger Joint", "brown", 1),
    street("Pizza House", "brown", 1),
    { kind: "chance", name: "Chance" },
    street("Candy Store", "light blue", 1),
    street("Ice Cream Parlor", "light blue", 1),
    { kind: "jail", name: "Jail" },
    street("Museum", "pink", 2),
    street("Library", "pink", 2),
    { kind: "chance", name: "Chance" },
    street("Skate Park", "orange", 2),
    street("Swimming Pool", "orange", 2),
    { kind: "freeParking", name: "Free Parking" },
    street("Video Game Arcade", "red", 3),
    street("Movie Theater", "red", 3),
    { kind: "chance", name: "Chance" },
    street("Toy Store", "yellow", 3),
    street("Pet Store", "yellow", 3),
    { kind: "goToJail", name: "Go To Jail" },
    street("Bowling Alley", "green", 4),
    street("The Zoo", "green", 4),
    { kind: "chance", name: "Chance" },
    street("Park Place", "dark blue", 5),
    street("Boardwalk", "dark blue", 5),
  ]),
  decks: {
    chance: [
      TO_GO,
      advance("Boardwalk"),
      { text: "Skip ahead as far as you like, up to five places", effect: "choice", options: [1, 2, 3, 4, 5].map(hop) },
      {
        text: "Take one step, or take another card",
        effect: "choice",
        options: [hop(1), { text: "Draw another card", effect: "draw", deck: "chance" }],
      },
      PARDON,
      collect(2, "Your schoolwork is all done"),
      pay(2, "Your sweet tooth gets the better of you"),
      birthday(1),
      own("Hop to Skate Park. If nobody owns it, it is yours for free", "freeStreet", "Skate Park"),
      freeGroup("light blue"),
      freeGroup("orange"),
      freeGroup("red"),
      freeGroup("brown", "yellow"),
      freeGroup("light blue", "red"),
      freeGroup("orange", "green"),
      freeGroup("pink", "dark blue"),
      ...["car", "ship", "cat", "dog"].map(tokenPick),
    ],
    chest: [],
  },
}));
