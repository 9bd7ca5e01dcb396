import type { GameEvent } from "../../engine/events.js";
import type { GameState } from "../../engine/state.js";
import type { DeckName } from "../../rules/cards.js";

/** What a script has done in this game, as far as it bears on what it may do next. */
export interface Memory {
  readonly switches: readonly string[];
  /** Whether anything but a switch has changed the game. */
  readonly hasBegun: boolean;
  /** How much of each deck's order every program must agree on: all of it, its top card, or nothing. */
  readonly decks: Readonly<Record<DeckName, "stacked" | "forced" | "unknown">>;
  /** Whether only queries and `buy` have followed the last throw. */
  readonly hasJustThrown: boolean;
  /** Whether the debtor has sold or mortgaged in this special turn. */
  readonly hasRaised: boolean;
  /** The places that went back to the bank mortgaged. */
  readonly forfeited: readonly number[];
}

export const NEW_GAME: Memory = {
  switches: [],
  hasBegun: false,
  decks: { chance: "unknown", chest: "unknown" },
  hasJustThrown: false,
  hasRaised: false,
  forfeited: [],
};

/** A command in a game, with what our facade made of it. */
export interface Case {
  readonly command: string;
  readonly args: readonly string[];
  readonly answer: string | undefined;
  readonly error: string | undefined;
  readonly events: readonly GameEvent[];
  readonly before: GameState;
  readonly after: GameState;
  /** As it was before the command. */
  readonly memory: Memory;
}

/** Says why a script for students may not hold a command, if it may not. */
export type Rule = (given: Case) => string | false | undefined;

export const isQuery = (command: string) => /^(get|is|playerIs|gameIs)/.test(command);
export const isSwitch = (command: string) => /^(activate|set)/.test(command);

export function deckOf(command: string): DeckName | undefined {
  if (command.includes("Chance")) return "chance";
  return command.includes("Chest") ? "chest" : undefined;
}

export function remember({ command, args, error, events, after, memory }: Case): Memory {
  if (isQuery(command)) return memory;
  if (error !== undefined) return { ...memory, hasJustThrown: memory.hasJustThrown && command === "buy" };
  const decks = { ...memory.decks };
  const deck = deckOf(command);
  if (isSwitch(command)) {
    if (deck && args[0] === "false") decks[deck] = "stacked";
    return { ...memory, decks, switches: [...memory.switches, command] };
  }
  if (deck) decks[deck] = "forced";
  const forfeited = [...memory.forfeited];
  for (const event of events) {
    if (event.type === "cardDrawn" && decks[event.deck] === "forced") decks[event.deck] = "unknown";
    // Nothing says where in its deck a jail card goes back.
    if (event.type === "jailCardMoved" && event.to === null && decks[event.deck] === "stacked")
      decks[event.deck] = "unknown";
    if (event.type === "mortgageChanged" && event.reason === "bankruptcy") forfeited.push(event.place);
  }
  return {
    ...memory,
    hasBegun: true,
    decks,
    // Nothing says where a bankrupt's token stands.
    hasJustThrown: ["rollDice", "buy"].includes(command) && !events.some(({ type }) => type === "playerOut"),
    hasRaised: after.phase.type === "debt" && (command === "sell" || command === "mortgage"),
    forfeited,
  };
}
