import { isEqual } from "../kit/json.js";
import type { Board } from "../rules/board.js";
import { type Card, DECK_NAMES, type DeckName, targetOf } from "../rules/cards.js";
import { extendRules, type RulesDefinition } from "../rules/define.js";
import { InputError, type Problem } from "../rules/input-error.js";
import { pluginStepsIn } from "../rules/plugins.js";
import type { Rules } from "../rules/rules.js";
import { gameFor, shippedIds } from "../variants/game-for.js";
import { BOARD_HEADINGS } from "./board-words.js";
import { CARD_HEADINGS } from "./card-words.js";
import { columnsFor } from "./column-option.js";
import { definitionOf } from "./definition.js";
import { followed } from "./follow.js";
import type { NamedColumns } from "./header.js";
import { byRowAndColumn } from "./locate.js";
import { type Answers, readBoard } from "./read-board.js";
import { readDecks } from "./read-decks.js";
import { readSheet, type SheetFile } from "./read-sheet.js";
import { counted, listed, quoted } from "./words.js";

export interface ImportRequest extends Answers {
  readonly base: Rules;
  readonly board?: SheetFile;
  readonly cards?: SheetFile;
  readonly columns?: NamedColumns;
}

export interface Imported {
  readonly rules: Rules;
  /** What differs from the base. */
  readonly definition: RulesDefinition;
  /** How the sheets were read and what came from the base, a sentence to a line. */
  readonly account: readonly string[];
}

/**
 * The base with a sheet's board, another's cards, or both.
 *
 * @throws {@link InputError} naming each row and column at fault, or in doubt.
 */
export function importSheets(request: ImportRequest): Imported {
  const { base } = request;
  const named = columnsFor(request.columns ?? new Map(), request);
  const boardSheet = request.board && readSheet(request.board, BOARD_HEADINGS, named.board);
  const cardSheet = request.cards && readSheet(request.cards, CARD_HEADINGS, named.cards);
  const places = boardSheet && readBoard(boardSheet, base, request);
  const board = places?.board ?? base.board;
  const cards = cardSheet && readDecks(cardSheet, { base, board, goAt: places?.goAt ?? request.goAt });

  const account = [boardSheet, cardSheet].flatMap(
    (sheet) => sheet?.notes.map((note) => `${sheet.name}: ${note}`) ?? [],
  );
  if (!places) account.push("Taken from the base rules: the board.");
  const [chance = [], chest = []] = DECK_NAMES.map(
    (deck) => cards?.decks[deck] ?? inherited(deck, base, board, account),
  );
  const decks = { chance, chest };
  const plugins = pluginsNeeded({ ...base, board, decks });
  for (const id in plugins) account.push(`Added the plug-in ${id}, which a place or a card needs.`);

  try {
    const rules = extendRules(base, { board, decks, colours: places?.colours, plugins });
    gameFor(rules);
    return { rules, definition: definitionOf(rules, base, plugins), account };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const names = [boardSheet, cardSheet].flatMap((sheet) => sheet?.name ?? []);
    const locate = (problem: Problem) => byRowAndColumn(problem, places?.rows, cards?.rows, names.length > 1);
    throw new InputError(listed(names), error.problems.map(locate));
  }
}

/** The base's deck, with each card following its place. */
function inherited(deck: DeckName, base: Rules, board: Board, account: string[]): readonly Card[] {
  const old = base.decks[deck];
  const moved = old.map((card) => followed(card, base.board, board));
  if (!board.some(({ kind }) => kind === deck))
    return moved.map((card, index) => card ?? old[index]).filter((card) => card !== undefined);

  const nameOf = (card: Card | undefined, places: Board) => {
    const to = card && targetOf(card);
    return typeof to === "number" ? places[to]?.name : to;
  };
  const moves = old.flatMap((card, index) => {
    const [from, to] = [nameOf(card, base.board), nameOf(moved[index], board)];
    return from && to && !isEqual(from, to) ? `${quoted(from)} is now ${quoted(to)}` : [];
  });
  const lost = old.flatMap(({ text }, index) => (moved[index] ? [] : quoted(text)));
  const following =
    moves.length > 0 ? ` Its cards were changed to match the board: ${listed([...new Set(moves)])}.` : "";
  account.push(`Taken from the base rules: the ${deck} deck.${following}`);
  if (lost.length > 0) {
    account.push(`Left out ${counted(lost.length, `${deck} card`)} whose place is not on this board: ${listed(lost)}.`);
  }
  return moved.filter((card) => card !== undefined);
}

/** Those that ship, that places or cards run, and that the rules do not name yet. */
function pluginsNeeded(rules: Rules): Record<string, Record<string, never>> {
  const ids = pluginStepsIn(rules).map(({ plugin }) => plugin);
  const lacking = shippedIds().filter((id) => ids.includes(id) && !rules.plugins?.some((named) => named.id === id));
  return Object.fromEntries(lacking.map((id) => [id, {}]));
}
