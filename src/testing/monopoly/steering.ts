import type { Action, PlayerAction } from "../../engine/actions.js";
import { playerAt } from "../../engine/core/lookup.js";
import { usableHooks } from "../../engine/plugins/naming.js";
import { bidRange } from "../../engine/property/auction.js";
import type { GameState, Seat } from "../../engine/state.js";
import { diceUsed, nthThrow } from "../../engine/turn/dice.js";
import type { MonopolyGame } from "../../engine/variant.js";
import type { Chance } from "../../kit/chance.js";
import { cardNumbers } from "../../rules/cards.js";
import { placeAfter } from "../../rules/steps.js";
import { strayPluginMoves, withSomeGoods } from "./plugin-moves.js";
import { someOf, strayAction } from "./stray-actions.js";

/** How likely each type of action is to be chosen from among the legal ones. The others weigh 1. */
const WEIGHTS: Partial<Record<PlayerAction["type"], number>> = {
  roll: 6,
  endTurn: 12,
  build: 8,
  payDebt: 8,
  withdrawTrade: 8,
  pass: 3,
  acceptTrade: 3,
  plugin: 3,
  buy: 2,
  mortgage: 0.7,
  proposeTrade: 0.7,
  giveUp: 0.4,
  resign: 0.015,
};

const MEDDLING_SHARE = 0.15;
const CARD_SHARE = 0.25;
const STRAYS_PER_MOVE = 6;

/** The next move of a game that is steered towards its corners, with any dice and card that it is to meet. */
export function steeredMove(game: MonopolyGame, state: GameState, chance: Chance): Action[] {
  const meddler =
    chance.fraction() < MEDDLING_SHARE ? game.legalActions(state, chance.below(state.players.length)) : [];
  const legal = [...game.legalActions(state), ...meddler];
  if (legal.length === 0) return [];
  const action = varied(game, state, chooseWeighted(legal, chance), chance);
  return action.type === "roll" && chance.fraction() < CARD_SHARE ? [...aimAtACard(state, chance), action] : [action];
}

/** Actions that the game says it will refuse. Only by trying these is a reducer caught allowing a 33rd house. */
export function illegalMoves(game: MonopolyGame, state: GameState, chance: Chance): PlayerAction[] {
  const hooks = usableHooks(game, state.rules);
  const strays = Array.from({ length: STRAYS_PER_MOVE }, () => strayAction(state, chance));
  return [...strays, ...(hooks ? strayPluginMoves(hooks, state, chance) : [])].filter((action) =>
    game.checkAction(state, action),
  );
}

function chooseWeighted(legal: readonly PlayerAction[], chance: Chance): PlayerAction {
  const types = [...new Set(legal.map(({ type }) => type))];
  let left = chance.fraction() * types.reduce((sum, type) => sum + (WEIGHTS[type] ?? 1), 0);
  const chosen = types.find((type) => (left -= WEIGHTS[type] ?? 1) < 0) ?? types[0];
  return chance.pick(legal.filter(({ type }) => type === chosen));
}

/** `legalActions` lists only examples of bids and trades. This finds another of the kind, if it can. */
function varied(game: MonopolyGame, state: GameState, example: PlayerAction, chance: Chance): PlayerAction {
  const { player } = example;
  for (let tries = 0; tries < 4; tries++) {
    let other: PlayerAction;
    if (example.type === "bid") {
      const { least, most } = bidRange(state, player) ?? { least: example.amount, most: example.amount };
      other = { ...example, amount: chance.pick([least, most, least + chance.below(Math.min(most - least, 300) + 1)]) };
    } else if (example.type === "proposeTrade" || example.type === "counterTrade") {
      const partner =
        example.type === "proposeTrade" ? example.to : state.phase.type === "trade" ? state.phase.trade.from : player;
      const side = (seat: Seat) =>
        withSomeGoods(someOf(state, seat, chance), usableHooks(game, state.rules), state, seat, chance);
      other = { ...example, give: side(player), take: side(partner) };
    } else {
      break;
    }
    if (!game.checkAction(state, other)) return other;
  }
  return example;
}

/** Cards make the rarest situations, above all those that set off one payment after another, and plug-ins' own. */
function aimAtACard(state: GameState, chance: Chance): Action[] {
  const { board, decks } = state.rules;
  const first = chance.below(36);
  const { position } = playerAt(state, state.turn.player);
  for (let tries = 0; tries < 36; tries++) {
    const aimed = diceUsed(state.rules, nthThrow((first + tries) % 36));
    const deck = board[placeAfter(board, position, aimed[0] + aimed[1])]?.kind;
    if (deck === "plugin") return [{ type: "queueDice", throws: [aimed] }];
    if (deck !== "chance" && deck !== "chest") continue;
    const all = cardNumbers(decks[deck]);
    const chaining = all.filter((card) => /Each$|^plugin$|^choice$/.test(decks[deck][card - 1]?.effect ?? ""));
    const card = chance.pick(chaining.length > 0 && chance.fraction() < 0.4 ? chaining : all);
    return [
      { type: "queueDice", throws: [aimed] },
      { type: "stackDeck", deck, cards: [card] },
    ];
  }
  return [];
}
