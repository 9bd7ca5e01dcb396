import type { Catalogue } from "../catalogue.js";

export const cards: Catalogue["cards"] = {
  classic: "asPrinted",
  italian: {
    chance: [
      "Advance to Via! and collect €200",
      "You took a wrong turn: go back three places",
      "Go to jail, without passing Via!",
      "Parking fine: pay €40",
    ],
    chest: [
      "Get out of jail free: keep this card until you need it",
      "An old insurance policy pays you €100",
      "The dentist's bill arrives: pay €50",
      "It is your birthday: each player gives you €10",
    ],
  },
};
