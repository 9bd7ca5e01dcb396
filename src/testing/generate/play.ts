import { playerAt } from "../../engine/core/lookup.js";
import { raisableCash } from "../../engine/property/values.js";
import { nthThrow } from "../../engine/turn/dice.js";
import type { PhaseOf, Throw } from "../../engine/state.js";
import type { ScriptedGame } from "../../facade/scripted-game.js";
import { type Call, call } from "../../facade/writing/lines.js";
import { placeNumber } from "../../rules/board.js";
import { cardNumbers, DECK_NAMES, type DeckName } from "../../rules/cards.js";
import { DEED_MOVES } from "../fair/errors.js";
import type { Author } from "./author.js";
import { expectMistakes, forceCall } from "./mistakes.js";
import { situationsOf } from "./novelty.js";
import { playerQuestions } from "./questions.js";

/** How much a game wants what a throw would lead to. Something never shown before is worth about 1. */
export type Aim = (after: ScriptedGame, before: ScriptedGame) => number;

/** How the players of one game behave. */
export interface PlayStyle {
  readonly aim?: Aim;
  /** How likely a player is to build, sell, mortgage or lift a mortgage rather than throw. */
  readonly business: number;
  /** How likely a card is to be forced before a throw. Nothing can be asked about the order of its deck after that. */
  readonly forcing?: number;
}

const LUCK = 0.3;

/** The most wanted of the commands that would be accepted. */
function best(author: Author, calls: readonly Call[], worth: (after: ScriptedGame, call: Call) => number) {
  const scored = calls.flatMap((each) => {
    const game = author.gameAfter(each);
    return game ? [{ call: each, game, score: worth(game, each) + author.chance.fraction() * LUCK }] : [];
  });
  return scored.sort((one, other) => other.score - one.score)[0];
}

/** Each pair of dice once, since their order changes nothing. */
const PAIRS = Array.from({ length: 36 }, (_, index) => nthThrow(index)).filter(([first, second]) => first <= second);

export const rollCall = ([firstDieResult, secondDieResult]: Throw) =>
  call("rollDice", { firstDieResult, secondDieResult });

export function throwDice(author: Author, aim: Aim = () => 0): void {
  for (const deck of DECK_NAMES) if (author.judge.memory.decks[deck] === "unknown") liftRareCard(author, deck);
  const { novelty, game, chance } = author;
  const isSwapped = chance.fraction() < 0.5;
  const throws = PAIRS.map(([low, high]) => rollCall(isSwapped ? [high, low] : [low, high]));
  const chosen = best(author, throws, (after) => novelty.of(situationsOf(after.steps)) + aim(after, game));
  if (chosen) author.play(chosen.call);
}

/** Lifts a card that has seldom been drawn. The throw that follows is then likely to go for it. */
function liftRareCard(author: Author, deck: DeckName): void {
  const { novelty, state } = author;
  const lifts = cardNumbers(state.rules.decks[deck]).map((card) => forceCall(deck, card));
  const chosen = best(author, lifts, (_, lift) => novelty.of([JSON.stringify(lift)]));
  if (!chosen) return;
  novelty.note([JSON.stringify(chosen.call)]);
  author.say("Another card goes on top.");
  author.give(chosen.call);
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

function playSpecialTurn(author: Author, { player, payment }: PhaseOf<"debt">): void {
  if (author.play(call("avoid"))) return;
  // Whoever has raised cash for another player may not give up, so they begin only if it will be enough.
  const isWorthIt = payment.to === "bank" || raisableCash(author.state, player) >= payment.amount;
  const givesUp = !isWorthIt || (!author.judge.memory.hasRaised && author.chance.fraction() < 0.25);
  if (givesUp || !doBusiness(author, ["sell", "mortgage"])) author.play(call("giveUp"));
}

/** Sees that the player whom the game waits for has at least this much. A fair script takes no cash away. */
export function topUp(author: Author, least: number): void {
  const { name: playerName, cash } = author.player;
  const gift = call("giveCashToPlayer", { playerName, cash: least - cash });
  if (least <= cash || !author.gameAfter(gift)) return;
  author.say(`${playerName} is up to $${least}.`);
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
export function playMove(author: Author, { aim, business, forcing = 0.05 }: PlayStyle): void {
  const { chance, state, game } = author;
  const happens = (share: number) => chance.fraction() < share;
  const { phase } = game.actual;
  if (phase.type === "purchase" && happens(0.8) && author.play(call("buy"))) {
    if (happens(0.3)) author.expect(call("getPlayerDeeds", { playerName: playerAt(state, phase.player).name }));
    return;
  }
  // No other refusal may come between a throw and `buy`.
  expectMistakes(author, 1, [call("buy")]);
  expectMistakes(author);
  if (state.phase.type === "debt") return playSpecialTurn(author, state.phase);
  if (leaveJail(author) || (happens(business) && doBusiness(author, DEED_MOVES))) return;
  if (happens(forcing)) liftRareCard(author, chance.pick(DECK_NAMES));
  const { name } = author.player;
  throwDice(author, aim);
  // What a move leaves as it was must be right too.
  if (happens(0.3)) author.expect(chance.pick(playerQuestions(name).slice(2)));
}
