import type { PlayerAction } from "../engine/actions.js";
import { playerAt } from "../engine/core/lookup.js";
import type { Refusal } from "../engine/refusals.js";
import { currentPlayer } from "../engine/seats.js";
import type { ScriptedGame } from "./scripted-game.js";

/** The words of `getCommands`, in order, each with the action that it stands for. */
const WORDS = {
  roll: "roll",
  status: undefined,
  quit: undefined,
  pay: "payFine",
  usecard: "useJailCard",
  build: "build",
  sell: "sell",
  mortgage: "mortgage",
  unmortgage: "unmortgage",
  giveup: "giveUp",
  avoid: "payDebt",
  buy: "buy",
  decline: "decline",
  paytax: "payTax",
  choose: "choose",
  bid: "bid",
  pass: "pass",
  keepmortgage: "keepMortgage",
  trade: "proposeTrade",
  accept: "acceptTrade",
  refuse: "refuseTrade",
  counter: "counterTrade",
  endturn: "endTurn",
} as const satisfies Record<string, PlayerAction["type"] | undefined>;

export type Word = keyof typeof WORDS;

/** What the current player is offered. Three words are listed even when their move would fail for want of cash or houses. */
export function listedWords({ engine, state }: ScriptedGame): Word[] {
  const player = currentPlayer(state);
  const offered = new Set<PlayerAction["type"]>(engine.legalActions(state, player).map(({ type }) => type));
  const offerDespite = (code: Refusal["code"], action: PlayerAction) => {
    if (engine.checkAction(state, action)?.code === code) offered.add(action.type);
  };
  offerDespite("notEnoughCash", { type: "payFine", player });
  for (const place of playerAt(state, player).deeds) {
    offerDespite("outOfStock", { type: "sell", player, place });
    offerDespite("notEnoughCash", { type: "unmortgage", player, place });
  }
  return (Object.keys(WORDS) as Word[]).filter((word) => {
    const type = WORDS[word];
    return type === undefined || offered.has(type);
  });
}
