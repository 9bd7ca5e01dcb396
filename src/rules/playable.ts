import {
  type Card,
  type CardOption,
  DECK_NAMES,
  type DeckName,
  isMoveCard,
  usualEffect,
  withItsOptions,
} from "./cards.js";
import { compile } from "./compile.js";
import { Problems } from "./problems.js";
import type { Rules } from "./rules.js";
import { placeAfter, stepsOf } from "./steps.js";

/**
 * Checks that a well-formed board and decks make a game. What the options switch off is not looked at.
 *
 * @throws {@link InputError} naming each place or card at fault.
 */
export function checkPlayable(rules: Rules): void {
  const problems = new Problems("rules");
  checkBoard(rules, problems);
  // A small board need not replace the decks that it inherits and never draws from.
  for (const deck of decksInPlay(rules)) {
    for (const [index, card] of rules.decks[deck].entries()) {
      for (const part of withItsOptions(card)) {
        const cause = cardProblem(rules, part, problems);
        if (cause) problems.add(["decks", deck, index], `${JSON.stringify(part.text)} ${cause}`);
      }
    }
  }
  problems.throwIfAny();
  checkCircles(rules, problems);
  problems.throwIfAny();
}

function placesDrawing(rules: Rules, deck: DeckName): number[] {
  return rules.board.flatMap(({ kind }, index) => (kind === deck && rules[`${deck}Places`] ? [index] : []));
}

function decksInPlay(rules: Rules): DeckName[] {
  const onBoard = DECK_NAMES.filter((deck) => placesDrawing(rules, deck).length > 0);
  const parts = onBoard.flatMap((deck) => rules.decks[deck].flatMap(withItsOptions));
  return DECK_NAMES.filter(
    (deck) => onBoard.includes(deck) || parts.some((part) => part.effect === "draw" && part.deck === deck),
  );
}

function checkBoard(rules: Rules, problems: Problems): void {
  const { jail } = compile(rules);
  for (const [index, { kind }] of rules.board.entries()) {
    const add = (message: string) => problems.add(["board", index], message);
    if (index === 0 && kind !== "go") add('the first place must be of kind "go"');
    else if (index > 0 && kind === "go") add('only the first place can be of kind "go"');
    else if (kind === "jail" && index !== jail) add("a board has at most one jail");
    else if (kind === "goToJail" && rules.jail && jail === undefined) add("sends to jail, but the board has none");
    else if ((kind === "chance" || kind === "chest") && rules[`${kind}Places`] && rules.decks[kind].length === 0) {
      add(`draws a card, but decks.${kind} is empty`);
    }
  }
}

function cardProblem(rules: Rules, card: Card | CardOption, problems: Problems): string | undefined {
  if (card.effect === "choice" && usualEffect(card) === card) return "needs an option that draws no other card";
  if (card.effect === "draw" && rules.decks[card.deck].length === 0)
    return `draws a card, but decks.${card.deck} is empty`;
  if (card.effect === "goToJail" && compile(rules).jail === undefined) return "sends to jail, but the board has none";
  if (card.effect === "nearest" && stepsOf(rules, card, 0) === undefined) {
    return `leads to no place: the board has no ${card.kind}`;
  }
  if (!("to" in card)) return undefined;
  const names = rules.board.map(({ name }) => name);
  const to = JSON.stringify(card.to);
  if (stepsOf(rules, card, 0) === undefined) {
    const range = `place ${to}; Go is 0, and the last is ${names.length - 1}`;
    return `leads to no place: the board has no ${typeof card.to === "number" ? range : to + problems.guess(card.to, names)}`;
  }
  const namesakes = names.filter((name) => name === card.to).length;
  return namesakes > 1 ? `leads to ${to}, but ${namesakes} places have that name; give its index` : undefined;
}

/**
 * Decks cycle, so drawing stops at the latest when a card comes up that leads to no other card wherever it is drawn.
 * Only the places of decks without such a card can trap a token. A jail card does not count: a player may be holding it.
 */
function checkCircles(rules: Rules, problems: Problems): void {
  const { board, decks } = rules;
  const placesOf = (deck: DeckName) => placesDrawing(rules, deck);
  const cardPlaces = new Set(DECK_NAMES.flatMap(placesOf));
  const onwardFrom = (from: number, card: Card) => {
    const steps = isMoveCard(card) ? stepsOf(rules, card, from) : undefined;
    return steps === undefined ? [] : [placeAfter(board, from, steps)].filter((to) => cardPlaces.has(to));
  };

  const traps = new Map<number, { deck: DeckName; onward: number[] }>();
  for (const deck of DECK_NAMES) {
    const places = placesOf(deck);
    const cards = decks[deck].filter(({ effect }) => effect !== "jailCard").map(usualEffect);
    if (cards.some((card) => places.every((from) => onwardFrom(from, card).length === 0))) continue;
    for (const from of places) traps.set(from, { deck, onward: cards.flatMap((card) => onwardFrom(from, card)) });
  }

  // Drop the places that lead to no trap, until only circles and the ways into them are left.
  for (let size = Infinity; traps.size < size;) {
    size = traps.size;
    for (const [from, { onward }] of traps) if (!onward.some((to) => traps.has(to))) traps.delete(from);
  }

  const [first] = traps.values();
  if (!first) return;
  const through = [...traps.keys()].slice(0, 5).map((place) => `board[${place}]`);
  const message = `its cards can send a token round in a circle for ever, from ${through.join(", ")}; add a card that leads to no other card`;
  problems.add(["decks", first.deck], message);
}
