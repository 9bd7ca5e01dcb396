import type { BotName } from "../../bots/index.js";
import type { TOKENS } from "../../engine/setup.js";
import type { Building, Throw } from "../../engine/state.js";
import type { DeckName } from "../../rules/cards.js";
import type { Business, PlaceDisplay } from "../../table/index.js";
import type { Language } from "../../text/describe.js";
import type { Notation } from "../../text/names.js";

/** In the order in which the course lists them. */
export const COMMAND_NAMES = [
  "payFine",
  "useJailCard",
  "mortgage",
  "unmortgage",
  "build",
  "sell",
  "proposeTrade",
  "counterTrade",
  "withdrawTrade",
  "payDebt",
  "giveUp",
  "roll",
  "endTurn",
  "as",
  "back",
  "status",
  "board",
  "undo",
  "resign",
  "save",
  "open",
  "help",
  "quit",
] as const;

export type CommandName = (typeof COMMAND_NAMES)[number];

export type Token = (typeof TOKENS)[number];

/** All that the console says in one language, beyond events and refusals. Sums and places come ready written. */
export interface Phrases {
  readonly language: Language;
  readonly money: Notation["money"];
  readonly commands: Readonly<Record<CommandName, readonly [word: string, help: string]>>;
  readonly tokens: Readonly<Record<Token, string>>;
  readonly bots: Readonly<Record<BotName, string>>;
  /** Words that answer a question. The first letter of each will do too. */
  readonly words: Readonly<Record<"yes" | "no" | "pass" | "newDice", string>>;

  readonly wrong: {
    readonly number: (least: number, most: number) => string;
    readonly yesOrNo: string;
    readonly oneOf: (words: string) => string;
    readonly unknownCommand: (answer: string) => string;
    readonly didYouMean: (word: string) => string;
    readonly notNow: (word: string) => string;
    readonly name: (longest: number) => string;
    readonly nameTaken: (name: string) => string;
    readonly botSeat: (number: number) => string;
    readonly terms: (part: string, sum: string) => string;
  };

  readonly setup: {
    readonly welcome: string;
    readonly botHint: string;
    readonly count: (least: number, most: number) => string;
    readonly name: (number: number) => string;
    readonly token: (number: number) => string;
    readonly started: string;
  };

  readonly turn: {
    readonly began: (name: string) => string;
    readonly inJail: (name: string) => string;
    readonly available: string;
    readonly others: string;
    readonly enter: string;
    readonly threw: (name: string, dice: Throw) => string;
    readonly threwAndMoved: (name: string, dice: Throw, place: string) => string;
    readonly threwInVain: (name: string, dice: Throw) => string;
    readonly nothing: string;
    readonly again: (name: string) => string;
    readonly anyKey: string;
    readonly owes: (name: string, debt: string, cash: string) => string;
    readonly excluded: (name: string) => string;
    readonly actingAs: (name: string) => string;
    readonly who: string;
    readonly undone: string;
    readonly undoneWithNewDice: string;
    readonly botFault: (name: string, message: string) => string;
    readonly botsStopped: (rounds: number) => string;
    readonly ended: string;
  };

  readonly ask: {
    readonly forSale: (place: PlaceDisplay, price: string) => string;
    readonly yourCash: (name: string, cash: string) => string;
    readonly buy: (place: string) => string;
    readonly tax: (place: string) => string;
    readonly flatTax: (sum: string) => string;
    readonly percentTax: (percent: number, sum: string) => string;
    readonly option: string;
    readonly bid: (least: number, most: number) => string;
    readonly lift: (place: string, price: string) => string;
    readonly placement: (name: string) => string;
    readonly quit: string;
    readonly resign: (name: string) => string;
  };

  readonly trade: {
    readonly partner: string;
    readonly how: (sum: string) => string;
    readonly give: string;
    readonly take: (name: string) => string;
    readonly send: string;
    readonly fees: (sum: string) => string;
    readonly accept: (name: string) => string;
  };

  readonly menu: {
    readonly cash: (name: string, cash: string) => string;
    readonly titles: Readonly<Record<Business, string>>;
    readonly street: string;
    readonly deed: string;
    readonly standing: (place: PlaceDisplay) => string;
    readonly costs: (building: Building, sum: string) => string;
    readonly full: string;
    readonly brings: (building: Building | null, sum: string) => string;
    readonly breaksUpGroup: string;
    readonly mortgage: (place: string, sum: string) => string;
    readonly unmortgage: (place: string, sum: string) => string;
  };

  readonly status: {
    readonly title: (name: string, token: string) => string;
    readonly position: (place: string) => string;
    readonly cash: (sum: string) => string;
    readonly deeds: string;
    readonly noDeeds: string;
    /** Its kind and its rent. */
    readonly deed: (place: PlaceDisplay) => string;
    readonly houses: (count: number) => string;
    readonly hotel: string;
    readonly mortgaged: string;
    readonly jailCard: (deck: DeckName) => string;
    readonly inJail: string;
    readonly out: string;
    readonly pot: (sum: string) => string;
    readonly legend: string;
  };

  readonly files: {
    readonly name: (suggestion: string) => string;
    readonly replace: (path: string) => string;
    readonly saved: (path: string) => string;
    readonly notSaved: (path: string, reason: string) => string;
    readonly opened: (path: string) => string;
    readonly notOpened: (path: string, reason: string) => string;
    readonly unfinished: (path: string) => string;
    readonly recorded: (path: string) => string;
    readonly noPast: string;
    readonly manual: string;
  };
}
