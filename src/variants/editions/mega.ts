import type { Company, PluginPlace, Street } from "../../rules/board.js";
import { street } from "../../rules/presets/classic-board.js";
import { edition, withNumberedDecks } from "./parts.js";

const tall = (skyscraper: number, place: Street): Street => ({ ...place, figures: { skyscraper } });
const railroad = (name: string): Company => ({ kind: "railroad", name, price: 200, rents: [25, 50, 100, 200] });
const utility = (name: string): Company => ({
  kind: "utility",
  name,
  price: 150,
  rents: [4, 10, 20],
  timesThrow: true,
});
const own = (name: string, step: string): PluginPlace => ({ kind: "plugin", name, plugin: "megaMoves", step });

/** The Mega Edition of 2006, on 52 places. Play it with `gameFor`, which adds its plug-ins. */
export const mega = /* @__PURE__ */ edition(() => ({
  startingCash: 2500,
  majorityBuilding: true,
  plugins: [
    { id: "megaMoves", settings: {} },
    { id: "megaBuildings", settings: {} },
  ],
  board: withNumberedDecks([
    { kind: "go", name: "Go" },
    tall(750, street("Mediterranean Avenue", "brown", 60, 50, [2, 10, 30, 90, 160, 250])),
    { kind: "chest", name: "Community Chest" },
    tall(950, street("Baltic Avenue", "brown", 60, 50, [4, 20, 60, 180, 320, 450])),
    tall(950, street("Arctic Avenue", "brown", 80, 50, [5, 30, 80, 240, 360, 500])),
    { kind: "tax", name: "Income Tax", amount: "incomeTax" },
    railroad("Reading Railroad"),
    tall(1050, street("Massachusetts Avenue", "light blue", 100, 50, [6, 30, 90, 270, 400, 550])),
    tall(1050, street("Oriental Avenue", "light blue", 100, 50, [6, 30, 90, 270, 400, 550])),
    { kind: "chance", name: "Chance" },
    utility("Gas Company"),
    tall(1050, street("Vermont Avenue", "light blue", 100, 50, [6, 30, 90, 270, 400, 550])),
    tall(1100, street("Connecticut Avenue", "light blue", 120, 50, [8, 40, 100, 300, 450, 600])),
    { kind: "jail", name: "Jail" },
    own("Auction", "auction"),
    tall(1250, street("Maryland Avenue", "pink", 140, 100, [10, 50, 150, 450, 625, 750])),
    tall(1250, street("St. Charles Place", "pink", 140, 100, [10, 50, 150, 450, 625, 750])),
    utility("Electric Company"),
    tall(1250, street("States Avenue", "pink", 140, 100, [10, 50, 150, 450, 625, 750])),
    tall(1400, street("Virginia Avenue", "pink", 160, 100, [12, 60, 180, 500, 700, 900])),
    railroad("Pennsylvania Railroad"),
    tall(1450, street("St. James Place", "orange", 180, 100, [14, 70, 200, 550, 750, 950])),
    { kind: "chest", name: "Community Chest" },
    tall(1450, street("Tennessee Avenue", "orange", 180, 100, [14, 70, 200, 550, 750, 950])),
    tall(1500, street("New York Avenue", "orange", 200, 100, [16, 80, 220, 600, 800, 1000])),
    tall(1500, street("New Jersey Avenue", "orange", 200, 100, [16, 80, 220, 600, 800, 1000])),
    { kind: "freeParking", name: "Free Parking" },
    tall(2050, street("Kentucky Avenue", "red", 220, 150, [18, 90, 250, 700, 875, 1050])),
    { kind: "chance", name: "Chance" },
    tall(2050, street("Indiana Avenue", "red", 220, 150, [18, 90, 250, 700, 875, 1050])),
    tall(2100, street("Illinois Avenue", "red", 240, 150, [20, 100, 300, 750, 925, 1100])),
    tall(2100, street("Michigan Avenue", "red", 240, 150, [20, 100, 300, 750, 925, 1100])),
    own("Bus Ticket", "busTicket"),
    railroad("B. & O. Railroad"),
    tall(2150, street("Atlantic Avenue", "yellow", 260, 150, [22, 110, 330, 800, 975, 1150])),
    tall(2150, street("Ventnor Avenue", "yellow", 260, 150, [22, 110, 330, 800, 975, 1150])),
    utility("Water Works"),
    tall(2200, street("Marvin Gardens", "yellow", 280, 150, [24, 120, 360, 850, 1025, 1200])),
    tall(2200, street("California Avenue", "yellow", 280, 150, [24, 120, 360, 850, 1025, 1200])),
    { kind: "goToJail", name: "Go To Jail" },
    tall(2275, street("Pacific Avenue", "green", 300, 200, [26, 130, 390, 900, 1100, 1275])),
    tall(2275, street("South Carolina Avenue", "green", 300, 200, [26, 130, 390, 900, 1100, 1275])),
    tall(2275, street("North Carolina Avenue", "green", 300, 200, [26, 130, 390, 900, 1100, 1275])),
    { kind: "chest", name: "Community Chest" },
    tall(2400, street("Pennsylvania Avenue", "green", 320, 200, [28, 150, 450, 1000, 1200, 1400])),
    railroad("Short Line"),
    { kind: "chance", name: "Chance" },
    { ...own("Birthday Gift", "birthdayGift"), data: 100 },
    tall(2500, street("Florida Avenue", "dark blue", 350, 200, [35, 175, 500, 1100, 1300, 1500])),
    tall(2500, street("Park Place", "dark blue", 350, 200, [35, 175, 500, 1100, 1300, 1500])),
    { kind: "tax", name: "Luxury Tax", amount: "luxuryTax" },
    tall(3000, street("Boardwalk", "dark blue", 400, 200, [50, 200, 600, 1400, 1700, 2000])),
  ]),
}));
