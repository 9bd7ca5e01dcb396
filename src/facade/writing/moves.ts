import type { Action, ActionOf, PlayerAction, RefereeAction, Terms } from "../../engine/actions.js";
import { play } from "../../engine/core/dispatch.js";
import { Draft } from "../../engine/core/draft.js";
import { deedAt, groupOf, playerAt } from "../../engine/core/lookup.js";
import type { GameEvent } from "../../engine/events.js";
import type { MonopolyStep } from "../../engine/invariants/index.js";
import { usableHooks } from "../../engine/plugins/naming.js";
import type { PluginHooks } from "../../engine/plugins/plugin-hooks.js";
import { isBuilt } from "../../engine/property/values.js";
import { awaitsChance, currentPlayer } from "../../engine/seats.js";
import type { Bundle, GameState, Seat, Throw } from "../../engine/state.js";
import { diceUsed } from "../../engine/turn/dice.js";
import type { MonopolyGame } from "../../engine/variant.js";
import { placeNumber } from "../../rules/board.js";
import { DECK_NAMES, type DeckName } from "../../rules/cards.js";
import { InputError } from "../../rules/input-error.js";
import { BANK } from "../arguments.js";
import { type Call, call } from "./lines.js";
import { setRuleCall } from "./opening.js";
import { actCall, goodItem } from "./plugins.js";

/** An action with all that followed from it, the dice and cards that a referee supplied included. */
export type Move = MonopolyStep;

/** Joins each action to the manual dice and cards that answer it. A last move that still awaits them is left out. */
export function movesOf(steps: Iterable<Move>): Move[] {
  const moves: Move[] = [];
  let index = 0;
  for (const step of steps) {
    const last = moves.at(-1);
    if (!last || !awaitsChance(last.after)) moves.push(step);
    else if (["supplyDice", "supplyCard", "forceChance"].includes(step.action.type)) {
      moves[moves.length - 1] = { ...last, events: [...last.events, ...step.events], after: step.after };
    } else {
      const message = "comes while the game waits for dice or a card, and a script cannot stop there";
      throw new InputError("record", [{ path: `actions[${index}]`, message }]);
    }
    index++;
  }
  return moves.filter(({ after }) => !awaitsChance(after));
}

/** What must be set up for a move to meet the same cards, the same dice for rent, and the same outcomes of chance. */
export function chanceCalls({ events }: Move): Call[] {
  const stacks = DECK_NAMES.flatMap((deck) => {
    const [cardID, ...more] = cardsDrawn(events, deck);
    if (cardID === undefined) return [];
    if (more.length > 0) return [call("stackDeck", { cardType: deck, cardIDs: [cardID, ...more] })];
    return [call(deck === "chance" ? "forceNextChanceCard" : "forceNextChestCard", { cardID })];
  });
  const throws = events.flatMap((event) => (event.type === "rolled" && event.reason === "rent" ? [event.dice] : []));
  return [
    ...stacks,
    ...outcomesIn(events).map((outcome) => call("forceChance", { outcome })),
    ...throws.map((dice) => call("forceNextRentThrow", diceArguments(dice))),
  ];
}

function diceArguments([firstDieResult, secondDieResult]: Throw): Call["args"] {
  return secondDieResult === 0 ? { firstDieResult } : { firstDieResult, secondDieResult };
}

/** The outcomes of plug-ins' chances, in order. */
export function outcomesIn(events: readonly GameEvent[]): string[] {
  return events.flatMap((event) => (event.type === "plugin" && event.byChance ? (event.data as string) : []));
}

/** What happened in an action before a plug-in's code threw, or would have under the plain rules. */
export function eventsBeforeFault(game: MonopolyGame, before: GameState, action: Action): readonly GameEvent[] {
  const draft = new Draft(before, before.rules.plugins && usableHooks(game, before.rules));
  try {
    play(draft, action);
  } catch {
    // That is the fault.
  }
  return draft.events;
}

/** The different cards that some events draw from a deck, in order. */
export function cardsDrawn(events: readonly GameEvent[], deck: DeckName): number[] {
  return [
    ...new Set(events.flatMap((event) => (event.type === "cardDrawn" && event.deck === deck ? [event.card] : []))),
  ];
}

/** The commands for a move's own action. */
export function actionCalls(move: Move, game: MonopolyGame): Call[] {
  const { action } = move;
  return "player" in action
    ? [playerCall(move, action, usableHooks(game, move.before.rules))]
    : refereeCalls(move, action);
}

function playerCall({ before, events }: Move, action: PlayerAction, hooks?: PluginHooks): Call {
  const nameOf = (seat: Seat) => playerAt(before, seat).name;
  const playerName = nameOf(action.player);
  switch (action.type) {
    case "roll":
      return call(
        "rollDice",
        diceArguments(events.find((event) => event.type === "rolled")?.dice ?? diceUsed(before.rules, [1, 2])),
      );
    case "choose":
      return call("choose", { option: action.option + 1 });
    case "build":
    case "sell":
    case "mortgage":
    case "unmortgage": {
      const placeID = placeNumber(before.rules.board, action.place);
      const building = "building" in action ? action.building : undefined;
      // The plain command speaks for whoever is next, and would take an open offer as declined.
      const plain = !building && action.player === currentPlayer(before) && before.phase.type !== "purchase";
      return plain
        ? call(action.type, { placeID })
        : call(`${action.type}For`, { playerName, placeID, ...(building && { building }) });
    }
    case "payFine":
      return call("pay");
    case "useJailCard":
      return call("useCard", { cardType: action.deck });
    case "payDebt":
      return call("avoid");
    case "payTax":
      return call("payTax", { choice: action.choice });
    case "bid":
      return call("bid", { playerName, amount: action.amount });
    case "proposeTrade":
      return call("proposeTrade", { from: playerName, to: nameOf(action.to), ...termsOf(before, action, hooks) });
    case "counterTrade":
      return call("counterTrade", termsOf(before, action, hooks));
    case "plugin":
      return actCall(action, playerName, before.rules.board, hooks);
    case "pass":
    case "withdrawTrade":
    case "resign":
      return call(action.type, { playerName });
    case "buy":
    case "decline":
    case "endTurn":
    case "keepMortgage":
    case "giveUp":
    case "acceptTrade":
    case "refuseTrade":
      return call(action.type);
  }
}

function termsOf({ rules }: GameState, { give, take }: Terms, hooks?: PluginHooks): Call["args"] {
  const items = ({ cash = 0, deeds = [], jailCards = [], goods = [] }: Partial<Bundle> = {}) => [
    ...(cash > 0 ? [`$${cash}`] : []),
    ...deeds.map((place) => placeNumber(rules.board, place)),
    ...jailCards,
    ...goods.map((good) => goodItem(good, rules.board, hooks)),
  ];
  return { give: items(give), take: items(take) };
}

function refereeCalls(move: Move, action: RefereeAction): Call[] {
  const { before } = move;
  const playerName = "seat" in action ? playerAt(before, action.seat).name : "";
  switch (action.type) {
    case "giveCash":
      return [call("giveCashToPlayer", { playerName, cash: action.amount })];
    case "setDeeds":
      return deedCalls(move, action);
    case "giveJailCard":
      return [call("giveJailCardToPlayer", { playerName, cardType: action.deck })];
    case "placeToken":
      return [call("setPlayerPosition", { playerName, placeID: placeNumber(before.rules.board, action.place) })];
    case "putInJail":
      return [call("putPlayerInJail", { playerName, ...(action.turns ? { turns: action.turns } : {}) })];
    case "setTurn":
      return [call("setCurrentPlayer", { playerName })];
    case "changeRules":
      return Object.entries<unknown>(action.options).flatMap(([option, value]) =>
        value === undefined ? [] : [setRuleCall(option, value)],
      );
    // Each move sets up the dice and cards that it meets.
    case "supplyDice":
    case "supplyCard":
    case "forceChance":
    case "queueDice":
    case "stackDeck":
    case "shuffleDeck":
      return [];
  }
}

/** A script stages one owner at a time. With several, built groups are cleared first, so that each stage is a legal one. */
function deedCalls({ before, after }: Move, action: ActionOf<"setDeeds">): Call[] {
  const byOwner = (state: GameState, places: readonly number[], bare: boolean) =>
    [...new Set(places.map((place) => deedAt(state, place).owner))].map((owner) =>
      call("setDeeds", {
        owner: owner === null ? BANK : playerAt(state, owner).name,
        deeds: places
          .filter((place) => deedAt(state, place).owner === owner)
          .map((place) => deedItem(state, place, bare)),
      }),
    );
  const places = [...new Set(action.deeds.map(({ place }) => place))];
  const direct = byOwner(after, places, false);
  if (direct.length <= 1) return direct;
  const built = [...new Set(places.flatMap((place) => groupOf(before, place)))].filter((place) =>
    isBuilt(deedAt(before, place)),
  );
  return [...byOwner(before, built, true), ...byOwner(after, [...new Set([...places, ...built])], false)];
}

function deedItem(state: GameState, place: number, bare: boolean): string {
  const { houses, hotel, mortgaged } = deedAt(state, place);
  const condition = bare ? "" : [houses, hotel && "hotel", mortgaged && "mortgaged"].filter(Boolean).join("+");
  return [placeNumber(state.rules.board, place), condition].filter(Boolean).join(":");
}
