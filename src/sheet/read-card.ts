// One row as a card, or as an option of one.
import { isRecord, type Json, withoutUndefined } from "../kit/json.js";
import { didYouMean } from "../kit/suggest.js";
import type { PluginStep } from "../rules/board.js";
import type { Card, CardOption, DeckName } from "../rules/cards.js";
import { LIMITS } from "../rules/limits.js";
import { KINDS } from "./board-words.js";
import { type CardField, DECKS, type Effect, EFFECTS } from "./card-words.js";
import { destinationOf, groupsIn, type Setting } from "./destination.js";
import { cardsWithStep } from "./plugin-steps.js";
import type { Row } from "./row.js";
import { keyOf, quoted, YES_NO } from "./words.js";

type CardRow = Row<CardField>;

const DECK_TITLES = { chance: "Chance", chest: "Community Chest" };

/** The card lacks a field only if a problem has been reported. A choice has no options yet. */
export function readCard(row: CardRow, deck: DeckName, setting: Setting): Card | CardOption {
  const text = needed(row, "text", row.text("text")) ?? "";
  const word = needed(row, "effect", row.text("effect"));
  const effect = EFFECTS.meaningOf(word ?? "");
  const fields = effect ? fieldsOf(effect, row, text, deck, setting) : word && pluginCard(word, row, text, setting);
  return withoutUndefined({ text, effect, ...(fields as object) }) as Card | CardOption;
}

function needed<Value>(row: CardRow, field: CardField, value: Value | undefined): Value | undefined {
  if (value !== undefined || row.isFaulty) return value;
  const advice = row.sheet.columns.has(field) ? "fill it in" : "add that column, or name it with --column";
  row.addProblem(field, `has no ${field}; ${advice}`);
  return undefined;
}

const figure = (row: CardRow, field: CardField) => needed(row, field, row.whole(field));
const stepsIn = (row: CardRow) =>
  row.sheet.columns.has("steps") && !row.has("amount")
    ? figure(row, "steps")
    : (row.whole("steps") ?? figure(row, "amount"));

/** What is paid may be written as a negative sum. */
const charge = (row: CardRow, field: CardField) => Math.abs(figure(row, field) ?? 0);

function fieldsOf(effect: Effect, row: CardRow, text: string, deck: DeckName, setting: Setting): object {
  const salary = () => ({
    salary: { yes: true, no: false, unsaid: undefined }[row.word("salary", YES_NO) ?? "unsaid"],
  });
  const hop = (steps: number): CardOption => ({ text: `Move ${steps}`, effect: "move", steps });
  const orDraw = (first: CardOption) => {
    const from = row.word("destination", DECKS) ?? deck;
    return {
      effect: "choice",
      options: [first, { text: `Draw a ${DECK_TITLES[from]} card`, effect: "draw", deck: from }],
    };
  };
  switch (effect) {
    case "advance":
    case "backTo":
      return { ...destinationOf(row, text, setting), ...salary() };
    case "move":
    case "back": {
      const isBack = effect === "back";
      if (row.peek("destination") && !row.has("steps") && !row.has("amount")) {
        return { effect: isBack ? "backTo" : "advance", ...destinationOf(row, text, setting), ...salary() };
      }
      const steps = stepsIn(row) ?? 0;
      return { effect: "move", steps: isBack ? -Math.abs(steps) : steps, ...salary() };
    }
    case "nearest":
      return { ...nearest(row), ...salary() };
    case "collect":
    case "collectFromEach":
      return { amount: figure(row, "amount") };
    case "pay":
    case "payEach":
      return { amount: charge(row, "amount") };
    case "repairs":
      return { perHouse: charge(row, "per_house"), perHotel: charge(row, "per_hotel") };
    case "draw":
      return { deck: row.word("destination", DECKS) ?? deck };
    case "choice":
      return { options: [] };
    case "payOrDraw":
      return orDraw({ text: "Pay {amount}", effect: "pay", amount: charge(row, "amount") });
    case "moveOrDraw":
      return orDraw(hop(stepsIn(row) ?? 0));
    case "moveUpTo": {
      const most = stepsIn(row) ?? 2;
      if (most >= 2 && most <= LIMITS.cardOptions) {
        return { effect: "choice", options: Array.from({ length: most }, (_, index) => hop(index + 1)) };
      }
      row.addProblem(row.has("steps") ? "steps" : "amount", `must be from 2 to ${LIMITS.cardOptions}`);
      return {};
    }
    case "plugin": {
      const [plugin, step] = (["plugin", "step"] as const).map((field) => needed(row, field, row.text(field)));
      return { plugin, step, data: row.json("data") };
    }
    default:
      return {};
  }
}

/** An `amount` multiplies a railroad's rent, and for a utility a fresh throw, as on the classic cards. */
function nearest(row: CardRow): object {
  const word = needed(row, "destination", row.text("destination"));
  const kind = KINDS.meaningOf(word ?? "");
  if (word && kind !== "railroad" && kind !== "utility") {
    row.addProblem("destination", `${quoted(word)} must be railroad or utility`);
  }
  const times = (field: CardField) => (row.has(field) ? row.whole(field) : undefined);
  const [timesRent, timesThrow] = [times("times_rent"), times("times_throw")];
  if (timesRent ?? timesThrow) return { kind, timesRent, timesThrow };
  return { kind, [kind === "utility" ? "timesThrow" : "timesRent"]: times("amount") };
}

/** An effect may be the step of a plug-in, whose known cards show what data it takes. */
function pluginCard(word: string, row: CardRow, text: string, setting: Setting): object {
  const known = cardsWithStep(word, setting.base);
  const [model] = known;
  if (!model) {
    const hint = didYouMean(word, EFFECTS.meanings) || `; the effects are ${EFFECTS.meanings.join(", ")}`;
    row.addProblem("effect", `${quoted(word)} is not an effect${hint}`);
    return {};
  }
  const card = { effect: "plugin", plugin: model.plugin, step: model.step };
  if (row.peek("data")) return { ...card, data: row.json("data") };
  if (typeof model.data === "string") {
    const place = destinationOf(row, text, setting);
    return { ...card, text: place.text, data: place.to };
  }
  if (Array.isArray(model.data)) return { ...card, data: groupsIn(row, setting) };
  if (typeof model.data === "number") return { ...card, data: figure(row, "amount") };
  return { ...card, data: isRecord(model.data) ? dataNamedIn(row, text, known) : model.data };
}

/** The data of the one known card that the row's words point to, as "The cat's turn" does to `{ token: "cat" }`. */
function dataNamedIn(row: CardRow, text: string, known: readonly PluginStep[]): Json | undefined {
  const said = (row.text("destination") ?? text).split(/\P{L}+/u).map(keyOf);
  const wordsOf = ({ data }: PluginStep) => Object.values(data ?? {}).map(String);
  const [only, other] = known.filter((card) => wordsOf(card).every((word) => said.includes(keyOf(word))));
  if (only && !other) return only.data;
  row.addProblem("destination", `must name one of ${known.flatMap(wordsOf).join(", ")}`);
  return undefined;
}
