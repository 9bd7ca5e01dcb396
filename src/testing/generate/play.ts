import { playerAt } from "../../engine/core/lookup.js";
import { nthThrow } from "../../engine/turn/dice.js";
import type { ScriptedGame } from "../../facade/scripted-game.js";
import { type Call, call } from "../../facade/writing/lines.js";
import { placeNumber } from "../../rules/board.js";
import { cardNumbers, DECK_NAMES } from "../../rules/cards.js";
import type { Author } from "./author.js";
import { DEED_MOVES, expectMistakes, forceCall } from "./mistakes.js";
import { situationsOf } from "./novelty.js";
import { CARD_QUESTIONS, playerQuestions } from "./questions.js";

/** How much a game wants what a throw would lead to. Something never shown before is worth about 1. */
export type Aim = (after: ScriptedGame, before: ScriptedGame) => number;

/** How the players of one game behave. */
export interface PlayStyle {
  readonly aim?: Aim;
  /** How likely a player is to build, sell, mortgage or lift a mortgage rather than throw. */
  readonly business: number;
  /** How likely a player's cash is to be taken away before a throw. */
  readonly hardship?: number;
}

const LUCK = 0.3;

/** The most wanted of the commands that would be accepted. */
function best(author: Author, calls: readonly Call[], worth: (after: ScriptedGame, call: Call) => number) {
  const scored = calls.flatMap((each) => {
    const { game } = author.tryOut(each);
    return game ? [{ call: each, game, score: worth(game, each) + author.chance.fraction() * LUCK }] : [];
  });
  return scored.sort((one, other) => other.score - one.score)[0];
}

const THROWS = Array.from({ length: 36 }, (_, index) => {
  const [firstDieResult, secondDieResult] = nthThrow(index);
  return call("rollDice", { firstDieResult, secondDieResult });
});

export function throwDice(author: Author, aim: Aim = () => 0): void {
  const { novelty, game } = author;
  const chosen = best(author, THROWS, (after) => novelty.of(situationsOf(after.steps)) + aim(after, game));
  if (chosen) author.play(chosen.call);
}

/** Lifts a card that has seldom been drawn. The throw that follows is then likely to go for it. */
function liftRareCard(author: Author): void {
  const { chance, novelty, state } = author;
  const deck = chance.pick(DECK_NAMES);
  const lifts = cardNumbers(state.rules.decks[deck]).map((card) => forceCall(deck, card));
  const chosen = best(author, lifts, (_, lift) => novelty.of([JSON.stringify(lift)]));
  if (!chosen) return;
  novelty.note([JSON.stringify(chosen.call)]);
  author.say("Another card goes on top.");
  author.give(chosen.call);
  author.expectChanges();
  author.expect(CARD_QUESTIONS[DECK_NAMES.indexOf(deck)] ?? chosen.call);
}

function doBusiness(author: Author, moves: readonly string[]): boolean {
  const { player, state, chance, novelty } = author;
  for (const move of chance.shuffle(moves)) {
    const calls = player.deeds.map((place) => call(move, { placeID: placeNumber(state.rules.board, place) }));
    const chosen = best(author, calls, ({ steps }) => novelty.of(situationsOf(steps)));
    if (chosen) return author.play(chosen.call);
  }
  return false;
}

function playSpecialTurn(author: Author): void {
  if (author.play(call("avoid"))) return;
  if (author.chance.fraction() < 0.9 && doBusiness(author, ["sell", "mortgage"])) return;
  author.play(call("giveUp"));
}

/** Leaves the player whom the game waits for with this much. */
export function setCash(author: Author, left: number): void {
  const { name: playerName, cash } = author.player;
  const gift = call("giveCashToPlayer", { playerName, cash: left - cash });
  if (left === cash || !author.tryOut(gift).game) return;
  author.say(`${playerName} is ${left < cash ? "down" : "up"} to $${left}.`);
  author.give(gift);
  author.expectChanges();
}

function leaveJail(author: Author): boolean {
  const { chance, player } = author;
  if (!player.inJail || player.jailTurns > 0) return false;
  const card = chance.fraction() < 0.7 ? player.jailCards[0] : undefined;
  if (card) return author.play(call("useCard", { cardType: card.deck }));
  return chance.fraction() < 0.3 && author.play(call("pay"));
}

/** Makes one move, and expects some errors before it. */
export function playMove(author: Author, { aim, business, hardship = 0 }: PlayStyle): void {
  const { chance, state, game } = author;
  const happens = (share: number) => chance.fraction() < share;
  const { phase } = game.actual;
  if (phase.type === "purchase" && happens(0.8) && author.play(call("buy"))) {
    if (happens(0.3)) author.expect(call("getPlayerDeeds", { playerName: playerAt(state, phase.player).name }));
    return;
  }
  if (happens(hardship) && author.player.cash > 150) setCash(author, chance.pick([0, 10, 45, 60, 120]));
  expectMistakes(author);
  if (state.phase.type === "debt") return playSpecialTurn(author);
  if (leaveJail(author) || (happens(business) && doBusiness(author, DEED_MOVES))) return;
  if (happens(0.1)) liftRareCard(author);
  const { name } = author.player;
  throwDice(author, aim);
  // What a move leaves as it was must be right too.
  if (happens(0.3)) author.expect(chance.pick(playerQuestions(name).slice(2)));
}
