// What a move comes to: the actions for its entry, with the dice and all else that follows at once. No state is changed.
import { randomInt } from "node:crypto";
import { type BotName, bots } from "../../bots/index.js";
import type { Action, PlayerAction } from "../../engine/actions.js";
import { traitsOf } from "../../engine/core/rulebook.js";
import type { Refusal } from "../../engine/refusals.js";
import { viewOf, waitingFor } from "../../engine/seats.js";
import type { GameState, Seat } from "../../engine/state.js";
import type { MonopolyGame } from "../../engine/variant.js";
import { attempt } from "../../kit/attempt.js";
import { Chance } from "../../kit/chance.js";
import { type GameRecord, replay } from "../../save/record.js";
import { Timeline } from "../../table/timeline.js";
import { SECURE_CHANCE } from "../../wire/secure-chance.js";

/** The bot that moves for a person whose time has run out. */
export const STAND_IN: BotName = "normal";

function trialOf(game: MonopolyGame, state: GameState): Timeline {
  return new Timeline(game, { state, setup: undefined, actions: [], newDice: undefined }, SECURE_CHANCE);
}

/** A start's own actions, and the chances that come before anybody has a choice. */
export function opening(game: MonopolyGame, start: GameRecord): Action[] {
  const trial = trialOf(game, replay(start, game));
  trial.settle();
  return [...start.actions, ...trial.actions];
}

export function personsMove(game: MonopolyGame, state: GameState, action: PlayerAction): Action[] | Refusal {
  const trial = trialOf(game, state);
  return trial.play(action) ?? trial.actions;
}

/** It is empty if the rules leave the seat no move. */
export function botsMove(game: MonopolyGame, state: GameState, seat: Seat, bot: BotName): Action[] {
  return firstMove(game, state, seat, choiceOf(game, state, seat, bot));
}

/** As `botsMove`, but it makes no offer in the person's name, which would also leave their question open. */
export function standInsMove(game: MonopolyGame, state: GameState, seat: Seat): Action[] {
  const choice = choiceOf(game, state, seat, STAND_IN);
  return firstMove(game, state, seat, choice && traitsOf(choice.type).makesNoProgress ? undefined : choice);
}

/** Passes, or refuses, for the people who have let a countdown run out. */
export function timeoutAnswers(game: MonopolyGame, state: GameState, isPerson: (seat: Seat) => boolean): Action[] {
  const trial = trialOf(game, state);
  const type = state.phase.type === "auction" ? "pass" : "refuseTrade";
  for (const player of waitingFor(state).filter(isPerson)) {
    // The next auction may have opened, and has its own countdown.
    if (trial.takeEvents().some((event) => event.type === "auctionEnded")) break;
    trial.play({ type, player });
  }
  return trial.actions;
}

function choiceOf(game: MonopolyGame, state: GameState, seat: Seat, bot: BotName): PlayerAction | undefined {
  return attempt(() => bots[bot](viewOf(state), seat, new Chance(randomInt(2 ** 32)), game));
}

/** The move that is wanted, or else the first that is legal. */
function firstMove(game: MonopolyGame, state: GameState, seat: Seat, wanted: PlayerAction | undefined): Action[] {
  const trial = trialOf(game, state);
  if (!wanted || trial.play(wanted)) game.legalActions(state, seat).some((action) => !trial.play(action));
  return trial.actions;
}
