import type { Board, Company, Street } from "../board.js";

type Rents = readonly [bare: number, one: number, two: number, three: number, four: number, hotel: number];

export function street(name: string, group: string, price: number, houseCost: number, rents: Rents): Street {
  const [rent, one, two, three, four, hotelRent] = rents;
  return { kind: "street", name, group, price, rent, houseRents: [one, two, three, four], hotelRent, houseCost };
}

function utility(name: string): Company {
  return { kind: "utility", name, price: 150, rents: [4, 10], timesThrow: true };
}

/** The Atlantic City board. Editions differ in what railroads charge. */
export function classicBoard(railroadRents: readonly number[]): Board {
  const railroad = (name: string): Company => ({ kind: "railroad", name, price: 200, rents: railroadRents });
  return [
    { kind: "go", name: "Go" },
    street("Mediterranean Avenue", "purple", 60, 50, [2, 10, 30, 90, 160, 250]),
    { kind: "chest", name: "Community Chest 1" },
    street("Baltic Avenue", "purple", 60, 50, [4, 20, 60, 180, 320, 450]),
    { kind: "tax", name: "Income Tax", amount: "incomeTax" },
    railroad("Reading Railroad"),
    street("Oriental Avenue", "light blue", 100, 50, [6, 30, 90, 270, 400, 550]),
    { kind: "chance", name: "Chance 1" },
    street("Vermont Avenue", "light blue", 100, 50, [6, 30, 90, 270, 400, 550]),
    street("Connecticut Avenue", "light blue", 120, 50, [8, 40, 100, 300, 450, 600]),
    { kind: "jail", name: "Jail - Just Visiting" },
    street("St. Charles Place", "pink", 140, 100, [10, 50, 150, 450, 625, 750]),
    utility("Electric Company"),
    street("States Avenue", "pink", 140, 100, [10, 50, 150, 450, 625, 750]),
    street("Virginia Avenue", "pink", 160, 100, [12, 60, 180, 500, 700, 900]),
    railroad("Pennsylvania Railroad"),
    street("St. James Place", "orange", 180, 100, [14, 70, 200, 550, 750, 950]),
    { kind: "chest", name: "Community Chest 2" },
    street("Tennessee Avenue", "orange", 180, 100, [14, 70, 200, 550, 750, 950]),
    street("New York Avenue", "orange", 200, 100, [16, 80, 220, 600, 800, 1000]),
    { kind: "freeParking", name: "Free Parking" },
    street("Kentucky Avenue", "red", 220, 150, [18, 90, 250, 700, 875, 1050]),
    { kind: "chance", name: "Chance 2" },
    street("Indiana Avenue", "red", 220, 150, [18, 90, 250, 700, 875, 1050]),
    street("Illinois Avenue", "red", 240, 150, [20, 100, 300, 750, 925, 1100]),
    railroad("B & O Railroad"),
    street("Atlantic Avenue", "yellow", 260, 150, [22, 110, 330, 800, 975, 1150]),
    street("Ventnor Avenue", "yellow", 260, 150, [22, 110, 330, 800, 975, 1150]),
    utility("Water Works"),
    street("Marvin Gardens", "yellow", 280, 150, [24, 120, 360, 850, 1025, 1200]),
    { kind: "goToJail", name: "Go To Jail" },
    street("Pacific Avenue", "green", 300, 200, [26, 130, 390, 900, 1100, 1275]),
    street("North Carolina Avenue", "green", 300, 200, [26, 130, 390, 900, 1100, 1275]),
    { kind: "chest", name: "Community Chest 3" },
    street("Pennsylvania Avenue", "green", 320, 200, [28, 150, 450, 1000, 1200, 1400]),
    railroad("Short Line Railroad"),
    { kind: "chance", name: "Chance 3" },
    street("Park Place", "indigo", 350, 200, [35, 175, 500, 1100, 1300, 1500]),
    { kind: "tax", name: "Luxury Tax", amount: "luxuryTax" },
    street("Boardwalk", "indigo", 400, 200, [50, 200, 600, 1400, 1700, 2000]),
  ];
}
