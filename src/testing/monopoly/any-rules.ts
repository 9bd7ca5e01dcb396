import fc from "fast-check";
import type { Board, Place } from "../../rules/board.js";
import { type Card, DECK_NAMES } from "../../rules/cards.js";
import { defineRules } from "../../rules/define.js";
import { InputError } from "../../rules/input-error.js";
import { optionColumn, type Options, type Stock } from "../../rules/options.js";
import { PRESET_NAMES } from "../../rules/presets/index.js";
import type { Rules } from "../../rules/rules.js";
import { money } from "../../rules/shape.js";

const flag = fc.boolean();
const oneOf = fc.constantFrom;
const sum = fc.oneof(oneOf(0, 50, 200), fc.nat(500));

/** Where an option's bounds are far too wide: values that a table might choose, with the extremes that break careless code. */
const LIKELY: { readonly [Name in keyof Options]?: fc.Arbitrary<Options[Name]> } = {
  currency: oneOf("$", "€", "R$"),
  maxPlayers: oneOf(8),
  startingCash: oneOf(0, 100, 500, 1500, 2000),
  incomeTaxPercent: oneOf(0, 10, 100),
  deedsDealt: oneOf<Options["deedsDealt"][]>(0, 2, 4, "all"),
  maxJailTurns: oneOf(1, 2, 3, 4),
  doublesToJail: oneOf(0, 1, 2, 3),
  housesPerHotel: oneOf(3, 4, 5),
  houses: oneOf<Stock[]>(0, 1, 5, 12, 32, 88, "unlimited"),
  hotels: oneOf<Stock[]>(0, 1, 4, 12, "unlimited"),
  mortgageInterest: oneOf(0, 5, 10, 20, 100),
  offersPerTurn: oneOf(1, 2, 5),
  bankruptcyLimit: oneOf(0, 1, 2),
  roundLimit: oneOf(0, 3, 20),
};

/** Any other option is drawn from its shape. */
const OPTIONS = optionColumn(({ shape, value }, name): fc.Arbitrary<unknown> => {
  if (LIKELY[name]) return LIKELY[name];
  if (shape === money) return sum;
  if (typeof value === "boolean") return flag;
  const { enum: words = [], minimum, maximum } = shape.json as { enum?: string[]; minimum?: number; maximum?: number };
  return oneOf(...new Set([...words, minimum, value, maximum].filter(shape.passes)));
});

/** A few options, or many. */
export function anyOptions(): fc.Arbitrary<Partial<Options>> {
  const names = Object.keys(OPTIONS) as (keyof Options)[];
  return fc
    .tuple(fc.record(OPTIONS), fc.oneof(fc.subarray(names, { maxLength: 8 }), fc.subarray(names)))
    .map(([options, chosen]) => Object.fromEntries(chosen.map((name) => [name, options[name]])));
}

const anyPlace = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      kind: fc.constant("street"),
      group: oneOf("brown", "blue", "green"),
      price: sum,
      rent: fc.nat(50),
      houseRents: fc.tuple(sum, sum, sum, sum),
      hotelRent: sum,
      houseCost: sum,
      hotelCost: sum,
    }),
  },
  fc.record({
    kind: oneOf("railroad", "utility"),
    price: sum,
    rents: fc.array(fc.nat(50), { minLength: 1, maxLength: 3 }),
    timesThrow: flag,
  }),
  fc.record({ kind: fc.constant("bonus"), amount: sum }),
  fc.record({ kind: fc.constant("tax"), amount: fc.oneof(sum, oneOf("incomeTax", "luxuryTax")) }),
  {
    weight: 4,
    arbitrary: fc.record({ kind: oneOf("chance", "chance", "chest", "chest", "goToJail", "freeParking", "blank") }),
  },
);

const anyBoard = fc
  .tuple(fc.array(anyPlace, { minLength: 1, maxLength: 30, size: "max" }), fc.nat(), fc.nat(4))
  .map(([places, where, hasJail]): Board => {
    const rest = hasJail ? places.toSpliced(where % places.length, 0, { kind: "jail" } as never) : places;
    return [{ kind: "go" }, ...rest].map((place, index) => ({ ...place, name: `Place ${index}` }) as Place);
  });

function anyCard(board: Board): fc.Arbitrary<Card> {
  const text = fc.constant("A card");
  const kinds = (["railroad", "utility"] as const).filter((kind) => board.some((place) => place.kind === kind));
  const times = fc.integer({ min: 1, max: 10 });
  const hasJail = board.some(({ kind }) => kind === "jail");
  const simple = fc.oneof(
    fc.record({ text, effect: oneOf("advance", "backTo"), to: fc.nat(board.length - 1), salary: flag }),
    fc.record({ text, effect: fc.constant("move"), steps: fc.integer({ min: -8, max: 40 }) }),
    fc.record({ text, effect: oneOf("collect", "pay", "collectFromEach", "payEach"), amount: sum }),
    fc.record({ text, effect: fc.constant("repairs"), perHouse: sum, perHotel: sum }),
    ...(hasJail ? [fc.record({ text, effect: fc.constant("goToJail") })] : []),
    ...kinds.map((kind) =>
      fc.record(
        { text, effect: fc.constant("nearest"), kind: fc.constant(kind), timesRent: times, timesThrow: times },
        { requiredKeys: ["text", "effect", "kind"] },
      ),
    ),
  );
  const draw = fc.record({ text, effect: fc.constant("draw"), deck: oneOf(...DECK_NAMES) });
  return fc.oneof(
    { weight: 8, arbitrary: simple },
    fc.record({ text, effect: fc.constant("jailCard") }),
    fc.record({ text, effect: fc.constant("choice"), options: fc.tuple(simple, fc.oneof(simple, draw)) }),
  );
}

const anyLayout = anyBoard.chain((board) => {
  const deck = fc.array(anyCard(board), { minLength: 1, maxLength: 6 });
  return fc.record({ board: fc.constant(board), decks: fc.record({ chance: deck, chest: deck }) });
});

/** Valid rule sets: a preset with some options changed, and one time in four a board and decks of its own. */
export function anyRules(): fc.Arbitrary<Rules> {
  return fc
    .tuple(oneOf(...PRESET_NAMES), anyOptions(), fc.oneof({ weight: 3, arbitrary: fc.constant({}) }, anyLayout))
    .map(([preset, options, layout]) => {
      try {
        return defineRules({ extends: preset, ...options, ...layout });
      } catch (error) {
        // Random cards can go round in a circle, or lead to a jail that is not there.
        if (error instanceof InputError) return undefined;
        throw error;
      }
    })
    .filter((rules) => rules !== undefined);
}
