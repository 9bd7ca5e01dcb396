import { collector } from "../engine/core/holdings.js";
import { deedAt, groupOf, placeAt } from "../engine/core/lookup.js";
import { usableHooks } from "../engine/plugins/naming.js";
import type { PluginHooks } from "../engine/plugins/plugin-hooks.js";
import { rentShown } from "../engine/plugins/reader.js";
import { unmortgageCost } from "../engine/property/mortgage.js";
import { isInPlay } from "../engine/property/purchase.js";
import { buildingCost, mortgageValue } from "../engine/property/values.js";
import type { Deed, GameView, Payment } from "../engine/state.js";
import { flatTax, percentTax } from "../engine/turn/tax.js";
import type { MonopolyGame } from "../engine/variant.js";
import type { Property, Street } from "../rules/board.js";
import type { Catalogue, ShippedPrompts } from "../text/catalogue.js";
import type { Language } from "../text/languages.js";
import { extraName, type Names } from "../text/names.js";
import { capitalised } from "../text/plugin-wording.js";
import { wordsOf } from "../text/prompt-wording.js";
import { withPluginWording, wordingOf } from "../text/wording.js";
import { mostBuildings } from "./businesses.js";

/** `false` is a row that these rules leave out. */
type Row = readonly [label: string, value: string] | false;

interface Subject {
  readonly view: GameView;
  readonly place: number;
  readonly hooks: PluginHooks | undefined;
  readonly words: ShippedPrompts["placeDetails"];
  readonly names: Names;
}

const UNOWNED: Deed = { owner: null, houses: 0, hotel: false, mortgaged: false };

export function detailsOf(game: MonopolyGame, view: GameView, place: number, language: Language | Catalogue) {
  const wording = wordingOf(view, withPluginWording(language, game));
  const hooks = usableHooks(game, view.rules);
  const rows = rowsOf({ view, place, hooks, words: wordsOf("placeDetails", wording), names: wording.names });
  return rows.flatMap((row) => (row ? { label: row[0], value: row[1] } : []));
}

function rowsOf(subject: Subject): Row[] {
  const { view, place, hooks, words, names } = subject;
  const { rules, bank, turn } = view;
  const spot = placeAt(view, place);
  const due = (payment: Payment) => names.sum(hooks?.amount(view, payment) ?? payment.amount);
  const paid = (amount: number, reason: Payment["reason"]) =>
    due({ from: "bank", to: turn.player, amount, reason, place });
  switch (spot.kind) {
    case "street":
    case "railroad":
    case "utility":
      return isInPlay(rules, place) ? deedRows(subject, spot) : [];
    case "tax": {
      const percent = percentTax(rules, spot);
      return [
        [
          words.tax,
          due({ from: turn.player, to: collector(view), amount: flatTax(rules, spot), reason: "tax", place }),
        ],
        percent > 0 && [words.ofAssets, `${percent}%`],
      ];
    }
    case "go":
      return [
        [words.salary, paid(rules.salary, "salary")],
        rules.doubleSalaryOnGo && [words.landing, paid(2 * rules.salary, "salary")],
      ];
    case "bonus":
      return [[words.prize, paid(spot.amount, "jackpot")]];
    case "freeParking":
      return [
        rules.freeParkingJackpot > 0 && [words.prize, paid(rules.freeParkingJackpot, "jackpot")],
        (rules.freeParkingPot || bank.pot > 0) && [words.pot, names.sum(bank.pot)],
      ];
    case "jail": {
      const waits = rules.leavingJail === "wait";
      return [
        rules.jail && !waits && [words.fine, names.sum(rules.jailFine)],
        rules.jail && [waits ? words.turns : words.mostTurns, String(rules.maxJailTurns)],
      ];
    }
    default:
      return [];
  }
}

function deedRows(subject: Subject, spot: Property): Row[] {
  const { view, place, hooks, words, names } = subject;
  const { mortgaging, unmortgaging } = view.rules;
  const { owner, mortgaged } = deedAt(view, place);
  const isPerPip = spot.kind !== "street" && spot.timesThrow;
  const rent = (amount: number) => (isPerPip && amount > 0 ? words.timesThrow(names.sum(amount)) : names.sum(amount));
  const rents = groupOf(view, place).map((_, others) => rentWith(subject, others + 1));
  const owning = (count: number) =>
    count === 1 ? words.rent : count === rents.length ? words.wholeGroup : words.owning(count, rents.length);
  return [
    [words.price, names.sum(spot.price)],
    ...rents.map((amount, others): Row => amount !== rents[others - 1] && [owning(others + 1), rent(amount)]),
    ...(spot.kind === "street" ? streetRows(subject, spot) : extraRows(subject, spot)),
    mortgaging && [words.mortgage, names.sum(mortgageValue(view, place))],
    unmortgaging && (mortgaging || mortgaged) && [words.unmortgage, names.sum(unmortgageCost(view, place))],
    owner !== null && [words.rentNow, rent(rentShown(hooks, view, place))],
  ];
}

function streetRows(subject: Subject, street: Street): Row[] {
  const { view, words, names } = subject;
  const most = mostBuildings(view.rules);
  const built = (houses: number, hotel: boolean): Row => [
    words.buildings(houses, hotel),
    names.sum(rentWith(subject, Infinity, { houses, hotel })),
  ];
  return [
    ...Array.from({ length: most.houses }, (_, index) => built(index + 1, false)),
    most.hotel && built(0, true),
    most.hotel && most.houses > 0 && view.rules.hotelBesideHouses && built(most.houses, true),
    ...extraRows(subject, street),
    most.houses > 0 && [words.houseCost, names.sum(buildingCost(street, "house"))],
    most.hotel && [words.hotelCost, names.sum(buildingCost(street, "hotel"))],
  ];
}

/**
 * The rent with each plug-in's building that belongs here: the place has a figure of its name, or an action of its name
 * offers the place. A street is taken to have its hotel. A company's rent runs from one owned to all.
 */
function extraRows(subject: Subject, spot: Property): Row[] {
  const { view, place, hooks, names } = subject;
  const isStreet = spot.kind === "street";
  const hotel = isStreet && mostBuildings(view.rules).hotel;
  return (hooks?.plugins ?? []).flatMap(({ id: plugin, definition }) =>
    Object.keys(definition.buildings ?? {}).map((name): Row => {
      const belongs = definition.actions?.[name]?.choosesPlace
        ? hooks
            ?.moves(staged(subject, Infinity, { hotel }), view.turn.player)
            .some((move) => move.plugin === plugin && move.name === name && move.data === place)
        : spot.figures?.[name] !== undefined;
      if (!belongs) return false;
      const extra = { plugin, name, cost: 0 };
      const sums = (isStreet ? [Infinity] : [1, Infinity]).map((owned) => rentWith(subject, owned, { hotel, extra }));
      return [capitalised(extraName(extra, names)), [...new Set(sums)].map(names.sum).join("–")];
    }),
  );
}

/** Plug-ins have a say in rents, so a rent is not read off the board: it is asked of a game in which it would be due. */
function rentWith(subject: Subject, owned: number, buildings: Partial<Deed> = {}): number {
  return rentShown(subject.hooks, staged(subject, owned, buildings), subject.place);
}

/** The game, were the current player about to throw, with so many of the place's group, all built alike. */
function staged({ view, place }: Subject, owned: number, buildings: Partial<Deed>): GameView {
  const { player: owner } = view.turn;
  const group = groupOf(view, place);
  const held = [place, ...group.filter((member) => member !== place)].slice(0, owned);
  const deeds = view.deeds.map((deed, each) =>
    held.includes(each) ? { ...UNOWNED, owner, ...buildings } : group.includes(each) ? UNOWNED : deed,
  );
  const players = view.players.map((player, seat) => ({
    ...player,
    // A game that is over may have nobody left to visit.
    out: false,
    deeds: [...deeds.keys()].filter((each) => deeds[each]?.owner === seat),
  }));
  return { ...view, deeds, players, phase: { type: "roll", player: owner } };
}
