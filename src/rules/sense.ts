import type { Board } from "./board.js";
import { type Card, DECK_NAMES, type DeckName, isMoveCard, placeAfter, stepsOf } from "./cards.js";
import type { Problem } from "./input-error.js";
import { layoutOf } from "./layout.js";
import type { Rules } from "./rules.js";
import { didYouMean } from "./shape.js";

/** What keeps a well-formed board and decks from making a game. */
export function problemsOfSense(rules: Rules): Problem[] {
  const problems = [...boardProblems(rules), ...DECK_NAMES.flatMap((deck) => deckProblems(rules, deck))];
  return problems.length > 0 ? problems : circleProblems(rules);
}

function boardProblems({ board, decks }: Rules): Problem[] {
  const { jail } = layoutOf(board);
  return board.flatMap(({ kind }, index) => {
    const problem = (message: string) => [{ path: `board[${index}]`, message }];
    if (index === 0 && kind !== "go") return problem('the first place must be of kind "go"');
    if (index > 0 && kind === "go") return problem('only the first place can be of kind "go"');
    if (kind === "jail" && index !== jail) return problem("a board has at most one jail");
    if (kind === "goToJail" && jail === undefined) return problem("sends to jail, but the board has none");
    if ((kind === "chance" || kind === "chest") && decks[kind].length === 0) {
      return problem(`draws a card, but decks.${kind} is empty`);
    }
    return [];
  });
}

/** A deck that no place draws from is never played, so a small board need not replace the decks that it inherits. */
function deckProblems({ board, decks }: Rules, deck: DeckName): Problem[] {
  if (!board.some(({ kind }) => kind === deck)) return [];
  return decks[deck].flatMap((card, index) => {
    const cause = cardProblem(board, card);
    return cause ? [{ path: `decks.${deck}[${index}]`, message: `${JSON.stringify(card.text)} ${cause}` }] : [];
  });
}

function cardProblem(board: Board, card: Card): string | undefined {
  if (card.effect === "goToJail" && layoutOf(board).jail === undefined) return "sends to jail, but the board has none";
  if (card.effect === "nearest" && stepsOf(board, card, 0) === undefined) {
    return `leads to no place: the board has no ${card.kind}`;
  }
  if (card.effect !== "advance") return undefined;
  const names = board.map(({ name }) => name);
  const to = JSON.stringify(card.to);
  if (stepsOf(board, card, 0) === undefined) {
    const range = `place ${to}; Go is 0, and the last is ${board.length - 1}`;
    return `leads to no place: the board has no ${typeof card.to === "number" ? range : to + didYouMean(card.to, names)}`;
  }
  const namesakes = names.filter((name) => name === card.to).length;
  return namesakes > 1 ? `leads to ${to}, but ${namesakes} places have that name; give its index` : undefined;
}

/**
 * Decks cycle, so drawing stops at the latest when a card comes up that leads to no other card wherever it is drawn.
 * Only the places of decks without such a card can trap a token. A jail card does not count: a player may be holding it.
 */
function circleProblems({ board, decks }: Rules): Problem[] {
  const placesOf = (deck: DeckName) => board.flatMap(({ kind }, index) => (kind === deck ? [index] : []));
  const cardPlaces = new Set(DECK_NAMES.flatMap(placesOf));
  const onwardFrom = (from: number, card: Card) => {
    const steps = isMoveCard(card) ? stepsOf(board, card, from) : undefined;
    return steps === undefined ? [] : [placeAfter(board, from, steps)].filter((to) => cardPlaces.has(to));
  };

  const traps = new Map<number, { deck: DeckName; onward: number[] }>();
  for (const deck of DECK_NAMES) {
    const places = placesOf(deck);
    const cards = decks[deck].filter(({ effect }) => effect !== "jailCard");
    if (cards.some((card) => places.every((from) => onwardFrom(from, card).length === 0))) continue;
    for (const from of places) traps.set(from, { deck, onward: cards.flatMap((card) => onwardFrom(from, card)) });
  }

  // Drop the places that lead to no trap, until only circles and the ways into them are left.
  for (let size = Infinity; traps.size < size;) {
    size = traps.size;
    for (const [from, { onward }] of traps) if (!onward.some((to) => traps.has(to))) traps.delete(from);
  }

  const [first] = traps.values();
  if (!first) return [];
  const through = [...traps.keys()].slice(0, 5).map((place) => `board[${place}]`);
  const message = `its cards can send a token round in a circle for ever, from ${through.join(", ")}; add a card that leads to no other card`;
  return [{ path: `decks.${first.deck}`, message }];
}
