// The shortest rules file that gives some rules.
import { attempt } from "../kit/attempt.js";
import { isEqual, isRecord } from "../kit/json.js";
import { printableLines } from "../kit/printable.js";
import { withAllFigures } from "../rules/amend.js";
import type { Board, Place } from "../rules/board.js";
import { DECK_NAMES } from "../rules/cards.js";
import { extendRules, type RulesDefinition } from "../rules/define.js";
import type { Rules } from "../rules/rules.js";

const differing = <Fields extends object>(fields: Fields, old: object = {}) =>
  Object.fromEntries(
    Object.entries(fields).filter(([name, value]) => !isEqual(value, (old as Record<string, unknown>)[name])),
  ) as Partial<Fields>;

function changesTo(base: Board, board: Board): RulesDefinition["places"] {
  return Object.fromEntries(
    base.flatMap((old, index) => {
      const place = board[index] ?? old;
      return isEqual(place, old) ? [] : [[old.name, differing(place, place.kind === old.kind ? old : {})]];
    }),
  );
}

/** A street without the figures that rules with no building fill in. */
function bare(place: Place): Place {
  if (place.kind !== "street") return place;
  const { kind, name, group, price, rent } = place;
  const short = { kind, name, group, price, rent } as Place;
  return isEqual(withAllFigures(short), place) ? short : place;
}

function withoutEmpty(definition: RulesDefinition): RulesDefinition {
  return Object.fromEntries(Object.entries(definition).filter(([, part]) => Object.keys(part as object).length > 0));
}

/**
 * What `rules` change of the base's board, decks and colours. Changes to single places are preferred to a whole board,
 * and cards that follow their places by themselves are left out.
 */
export function definitionOf(rules: Rules, base: Rules, plugins: RulesDefinition["plugins"] = {}): RulesDefinition {
  const common = { plugins, colours: differing(rules.colours ?? {}, base.colours) as Rules["colours"] };
  const places = { places: changesTo(base.board, rules.board) };
  const board = { board: rules.building ? rules.board : rules.board.map(bare) };
  const whole = withoutEmpty({ ...common, ...board, decks: differing(rules.decks, base.decks) });
  const { chance, chest } = rules.decks;
  const isRight = (definition: RulesDefinition) => {
    const made = attempt(() => extendRules(base, definition));
    return (
      isEqual(made?.board, rules.board) && DECK_NAMES.every((deck) => isEqual(made?.decks[deck], rules.decks[deck]))
    );
  };
  const short = [{}, { chance }, { chest }, { chance, chest }].map((decks) =>
    withoutEmpty({ ...common, ...places, decks }),
  );
  return short.find(isRight) ?? whole;
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const fields = Object.entries(value).map(([name, part]) => `${JSON.stringify(name)}: ${inline(part)}`);
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}

function block(value: unknown, levels: number, indent: string): string {
  if (levels === 0 || !isRecord(value) || Object.keys(value).length === 0) return inline(value);
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(([name, part]) => {
    const text = block(part, name === "decks" && indent === "" ? levels : levels - 1, `${indent}  `);
    return `${indent}  ${isList ? "" : `${JSON.stringify(name)}: `}${text}`;
  });
  return `${isList ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

/** JSON with a line for each place and each card. */
export function rulesFileText(base: string, definition: RulesDefinition): string {
  return printableLines(`${block({ extends: base, ...definition }, 2, "")}\n`);
}
