import { type GameView, groupOf, type PluginView, type Rules } from "../../plugin/index.js";
import { cashOf } from "./board.js";
import { defineShipped } from "./define-shipped.js";

const ID = "megaBuildings";
const DEPOT_COST = 100;
const DEPOT_REPAIRS = 25;

/**
 * Mega's rents for most or all of a group, and its bank's stock of `skyscrapers` and `depots`. A street takes a skyscraper
 * if its `figures` give that rent.
 */
export const megaBuildings = /* @__PURE__ */ defineShipped({
  id: ID,
  settings: { skyscrapers: 8, depots: 4 },
  data: {} as { skyscraper: number; depot: number },

  buildings: {
    skyscraper: { symbol: "S", text: { en: "a skyscraper", "pt-BR": "um arranha-céu", it: "un grattacielo" } },
    depot: { symbol: "D", text: { en: "a depot", "pt-BR": "uma estação", it: "un deposito" } },
  },

  actions: {
    skyscraper: {
      choosesPlace: true,
      label: {
        en: ({ data, rules }, { place, sum }) => `Build a skyscraper on ${place(data)} (${sum(costOn(rules, data))})`,
        "pt-BR": ({ data, rules }, { place, sum }) =>
          `Construir um arranha-céu em ${place(data)} (${sum(costOn(rules, data))})`,
        it: ({ data, rules }, { place, sum }) =>
          `Costruisci un grattacielo su ${place(data)} (${sum(costOn(rules, data))})`,
      },
      choices: (game) => sitesWhere(game, takesSkyscraper),
      allow: (game, place) => checkMeans(game, place, "skyscraper", game.settings.skyscrapers),
      play: (game, place) => game.build("skyscraper", place, costOn(game.view.rules, place)),
      score: spareAfter,
    },
    depot: {
      choosesPlace: true,
      label: {
        en: ({ data }, { place, sum }) => `Build a depot on ${place(data)} (${sum(DEPOT_COST)})`,
        "pt-BR": ({ data }, { place, sum }) => `Construir uma estação em ${place(data)} (${sum(DEPOT_COST)})`,
        it: ({ data }, { place, sum }) => `Costruisci un deposito su ${place(data)} (${sum(DEPOT_COST)})`,
      },
      choices: (game) => sitesWhere(game, ({ rules }, place) => rules.board[place]?.kind === "railroad"),
      allow: (game, place) => checkMeans(game, place, "depot", game.settings.depots),
      play: (game, place) => game.build("depot", place, DEPOT_COST),
      score: spareAfter,
    },
  },

  rent({ view }, rent, place) {
    const spot = view.rules.board[place];
    const deed = view.deeds[place];
    if (spot?.kind !== "street" || !deed) return stands(view, place, "depot") ? 2 * rent : rent;
    if (stands(view, place, "skyscraper")) return rent - spot.hotelRent + (spot.figures?.skyscraper ?? spot.hotelRent);
    if (deed.houses > 0 || deed.hotel) return rent;
    // The rules have doubled the rent of a whole group already, so this triples it.
    const group = groupOf(view, place);
    const lacking = group.filter((each) => view.deeds[each]?.owner !== deed.owner).length;
    return lacking <= (group.length > 2 ? 1 : 0) ? rent + spot.rent : rent;
  },

  on: {
    cardDrawn(game, { deck, card }) {
      const { view, player } = game;
      if (view.rules.decks[deck][card - 1]?.effect !== "repairs") return;
      const depots = view.players[player]?.deeds.filter((place) => stands(view, place, "depot")).length ?? 0;
      game.charge({ amount: DEPOT_REPAIRS * depots, to: view.rules.freeParkingPot ? "pot" : "bank" });
    },
  },

  refusals: {
    noneLeft: { en: "The bank has none left.", "pt-BR": "O banco não tem mais.", it: "La banca non ne ha più." },
    tooDear: {
      en: "There is not enough cash for that.",
      "pt-BR": "Falta dinheiro para isso.",
      it: "Non ci sono abbastanza soldi.",
    },
  },

  invariants: [
    {
      name: "megaBuildingsStandRight",
      description: "Skyscrapers stand on hotels and depots on railroads, and no more of them than the bank had.",
      state({ view, settings }) {
        const [skyscrapers, depots] = [standing(view, "skyscraper"), standing(view, "depot")];
        return (
          skyscrapers.length <= settings.skyscrapers &&
          depots.length <= settings.depots &&
          skyscrapers.every((place) => view.deeds[place]?.hotel) &&
          depots.every((place) => view.rules.board[place]?.kind === "railroad")
        );
      },
    },
  ],
});

type Game = PluginView<unknown, unknown>;

function stands({ deeds }: GameView, place: number, name: string): boolean {
  const extra = deeds[place]?.extra;
  return extra?.plugin === ID && extra.name === name;
}

const standing = (view: GameView, name: string) => [...view.deeds.keys()].filter((place) => stands(view, place, name));

/** A skyscraper costs what a house does. */
function costOn({ board }: Rules, place: number): number {
  const spot = board[place];
  return spot?.kind === "street" ? spot.houseCost : DEPOT_COST;
}

function sitesWhere({ view, player }: Game, isSite: (view: GameView, place: number) => boolean): number[] {
  const isFree = (place: number) => view.deeds[place]?.mortgaged === false && !view.deeds[place].extra;
  const deeds = view.rules.building ? (view.players[player]?.deeds ?? []) : [];
  return deeds.filter((place) => isSite(view, place) && isFree(place));
}

function takesSkyscraper(view: GameView, place: number): boolean {
  const { deeds, rules } = view;
  const spot = rules.board[place];
  if (!deeds[place]?.hotel || spot?.kind !== "street" || spot.figures?.skyscraper === undefined) return false;
  return groupOf(view, place).every((each) => deeds[each]?.hotel && deeds[each].owner === deeds[place]?.owner);
}

function checkMeans(game: Game, place: number, name: string, stock: number): true | string {
  if (standing(game.view, name).length >= stock) return "noneLeft";
  return cashOf(game) >= costOn(game.view.rules, place) || "tooDear";
}

/** Bots build while they keep two salaries in hand. */
function spareAfter(game: Game, place: number): number {
  const { rules } = game.view;
  return cashOf(game) - costOn(rules, place) - 2 * rules.salary;
}
