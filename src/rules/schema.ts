import { PLAIN_KINDS } from "./board.js";
import { DECK_NAMES } from "./cards.js";
import { LIMITS } from "./limits.js";
import { optionColumn, type Options } from "./options.js";
import { isPluginData, namedPluginsShape, pluginsShape } from "./plugins.js";
import { EDITION_NAMES, isEditionName, PRESET_NAMES } from "./presets/index.js";
import { anyList, anyObject, fields, flag, list, money, oneOf, optional, plain } from "./shape.js";
import { type Shape, someFields, table, tagged, type TaggedCase, text, whole } from "./shape.js";

const name = text(LIMITS.name);
const index = whole(0, LIMITS.places);
const COMPANIES = ["railroad", "utility"];
const pluginStep = { plugin: name, step: name, data: optional(plain(isPluginData, "JSON")) };
const figures = optional(table(money, LIMITS.figures));

export const HEX_COLOUR = /^#[0-9a-fA-F]{6}$/;
const colours = table(
  plain((value) => typeof value === "string" && HEX_COLOUR.test(value), 'a colour such as "#8b4513"', {
    type: "string",
    pattern: HEX_COLOUR.source,
  }),
  LIMITS.places,
);

/** The figures of a place are asked for only where these options put them to use. */
export type Uses = Pick<Options, "building" | "utilities">;

export function placeShape({ building, utilities }: Uses): Shape {
  const ifUsed = (isUsed: boolean, shape: Shape) => (isUsed ? shape : optional(shape));
  const company = (isUsed: boolean) => ({
    name,
    price: ifUsed(isUsed, money),
    rents: ifUsed(isUsed, list(money, anyList(1, LIMITS.places))),
    timesThrow: optional(flag),
    figures,
  });
  const street = {
    name,
    group: name,
    price: money,
    rent: money,
    houseRents: ifUsed(building, list(money, anyList(4, 4))),
    hotelRent: ifUsed(building, money),
    houseCost: ifUsed(building, money),
    hotelCost: optional(money),
    figures,
  };
  return tagged(
    "kind",
    [["street"], street],
    [["railroad"], company(true)],
    [["utility"], company(utilities)],
    [["tax"], { name, amount: whole(0, LIMITS.money, "incomeTax", "luxuryTax") }],
    [["bonus"], { name, amount: money }],
    [PLAIN_KINDS, { name }],
    [["plugin"], { name, ...pluginStep }],
  );
}

function deckShape(): Shape {
  const card = { text: text(LIMITS.cardText) };
  const move = { ...card, salary: optional(flag) };
  const times = optional(whole(1, 100));
  const to = plain((value) => name.passes(value) || index.passes(value), "a place's name or index", {
    anyOf: [name.json, index.json],
  });
  const simple: TaggedCase[] = [
    [["advance", "backTo"], { ...move, to }],
    [["nearest"], { ...move, kind: oneOf(...COMPANIES), timesRent: times, timesThrow: times }],
    [["move"], { ...move, steps: whole(-LIMITS.places, LIMITS.places) }],
    [["collect", "pay", "collectFromEach", "payEach"], { ...card, amount: money }],
    [["repairs"], { ...card, perHouse: money, perHotel: money }],
    [["goToJail"], card],
    [["plugin"], { ...card, ...pluginStep }],
  ];
  const option = tagged("effect", ...simple, [["draw"], { ...card, deck: oneOf(...DECK_NAMES) }]);
  const options = list(option, anyList(2, LIMITS.cardOptions));
  const anyCard = tagged("effect", ...simple, [["jailCard"], card], [["choice"], { ...card, options }]);
  return list(anyCard, anyList(0, LIMITS.cards));
}

const boardShape = (uses: Uses) => list(placeShape(uses), anyList(2, LIMITS.places));
const optionShapes = optionColumn(({ shape }) => shape);

/** Some options, as a referee changes them. */
export const optionsShape = someFields(optionShapes);

/** Whether the text of an `extends` names a file, and not a preset. */
export const FILE_NAME = /[./\\]/;

const ruleSet = oneOf(...PRESET_NAMES, ...EDITION_NAMES);
const base: Shape = {
  check(value, path, problems) {
    if (isEditionName(value)) {
      problems.add(
        path,
        `names an edition, which the engine does not bundle; use ${value} or gameFor("${value}"), from "monopoly-accept/variants"`,
      );
    } else if (typeof value === "string" && FILE_NAME.test(value)) {
      problems.add(path, "names a file, which only --rules can open; in code, load that file and spread its rules");
    } else ruleSet.check(value, path, problems);
  },
  json: { anyOf: [ruleSet.json, { type: "string", pattern: FILE_NAME.source }] },
};

/** A rules file, or what `defineRules` takes. A change to a place is checked once it has been made. */
export function definitionShape(uses: Uses): Shape {
  const note = text(2000);
  const deck = deckShape();
  const decks = () => someFields({ chance: deck, chest: deck });
  return someFields({
    $schema: note,
    description: note,
    extends: base,
    ...optionShapes,
    board: boardShape(uses),
    decks: decks(),
    colours,
    places: anyObject,
    extraCards: decks(),
    plugins: pluginsShape,
  });
}

/** A rule set with nothing left to a preset, as stored games hold it. It may be older than an option. */
export function storedRulesShape(): Shape {
  const deck = deckShape();
  return fields({
    ...optionColumn(({ shape, isAdded }) => (isAdded ? optional(shape) : shape)),
    board: boardShape({ building: true, utilities: true }),
    decks: fields({ chance: deck, chest: deck }),
    colours: optional(colours),
    plugins: optional(namedPluginsShape),
  });
}
