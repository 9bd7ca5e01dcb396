// The first edition's age cards, from the data in https://github.com/joffrey-bion/seven-wonders.

export const AGES = [1, 2, 3] as const;
export const COLOURS = ["brown", "grey", "yellow", "blue", "green", "red", "purple"] as const;

export type Age = (typeof AGES)[number];
export type Colour = (typeof COLOURS)[number];

export interface Card {
  readonly age: Age;
  readonly name: string;
  readonly colour: Colour;
  /** The mark at its foot: the fewest players that it is used with. A guild has none. */
  readonly minPlayers: number | null;
}

/** Each name has the marks of its copies. */
const MARKS: Record<Age, Partial<Record<Colour, Record<string, number[]>>>> = {
  1: {
    brown: {
      "Clay Pit": [3],
      "Clay Pool": [3, 5],
      Excavation: [4],
      "Forest Cave": [5],
      "Lumber Yard": [3, 4],
      Mine: [6],
      "Ore Vein": [3, 4],
      "Stone Pit": [3, 5],
      "Timber Yard": [3],
      "Tree Farm": [6],
    },
    grey: { Glassworks: [3, 6], Loom: [3, 6], Press: [3, 6] },
    yellow: { "East Trading Post": [3, 7], Marketplace: [3, 6], Tavern: [4, 5, 7], "West Trading Post": [3, 7] },
    blue: { Altar: [3, 5], Baths: [3, 7], Pawnshop: [4, 7], Theater: [3, 6] },
    green: { Apothecary: [3, 5], Scriptorium: [3, 4], Workshop: [3, 7] },
    red: { Barracks: [3, 5], "Guard Tower": [3, 4], Stockade: [3, 7] },
  },
  2: {
    brown: { Brickyard: [3, 4], Foundry: [3, 4], Quarry: [3, 4], Sawmill: [3, 4] },
    grey: { Glassworks: [3, 5], Loom: [3, 5], Press: [3, 5] },
    yellow: { Bazar: [4, 7], Caravansery: [3, 5, 6], Forum: [3, 6, 7], Vineyard: [3, 6] },
    blue: { Aqueduct: [3, 7], Courthouse: [3, 5], Statue: [3, 7], Temple: [3, 6] },
    green: { Dispensary: [3, 4], Laboratory: [3, 5], Library: [3, 6], School: [3, 7] },
    red: { "Archery Range": [3, 6], Stables: [3, 5], "Training Ground": [4, 6, 7], Walls: [3, 7] },
  },
  3: {
    yellow: { Arena: [3, 5, 7], "Chamber of Commerce": [4, 6], Haven: [3, 4], Lighthouse: [3, 6] },
    blue: { Gardens: [3, 4], Palace: [3, 7], Pantheon: [3, 6], Senate: [3, 5], "Town Hall": [3, 5, 6] },
    green: { Academy: [3, 7], Lodge: [3, 6], Observatory: [3, 7], Study: [3, 5], University: [3, 4] },
    red: { Arsenal: [3, 4, 7], Circus: [4, 5, 6], Fortifications: [3, 7], "Siege Workshop": [3, 5] },
  },
};

export const GUILDS: readonly string[] = [
  "Builders Guild",
  "Craftsmens Guild",
  "Magistrates Guild",
  "Philosophers Guild",
  "Scientists Guild",
  "Shipowners Guild",
  "Spies Guild",
  "Strategists Guild",
  "Traders Guild",
  "Workers Guild",
];

export const CARDS: readonly Card[] = [
  ...AGES.flatMap((age) =>
    COLOURS.flatMap((colour) =>
      Object.entries(MARKS[age][colour] ?? {}).flatMap(([name, marks]) =>
        marks.map((minPlayers) => ({ age, name, colour, minPlayers })),
      ),
    ),
  ),
  ...GUILDS.map((name): Card => ({ age: 3, name, colour: "purple", minPlayers: null })),
];

export const isGuild = (card: Card): boolean => card.colour === "purple";
