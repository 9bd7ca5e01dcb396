import { checkPlace, checkSeat } from "../engine/core/checks.js";
import { placeAt } from "../engine/core/lookup.js";
import { usableHooks } from "../engine/plugins/naming.js";
import type { PluginHooks } from "../engine/plugins/plugin-hooks.js";
import { isThrow } from "../engine/referee/chance.js";
import type { Bundle, PluginItem, Seat, Situation, Throw } from "../engine/state.js";
import type { Json } from "../kit/json.js";
import { isProperty } from "../rules/board.js";
import { DECK_NAMES, type DeckName } from "../rules/cards.js";
import { compile } from "../rules/compile.js";
import { param } from "../script/index.js";
import { failOn, NO_PLACE, WORDINGS } from "./messages.js";
import type { ScriptedGame } from "./scripted-game.js";
import { fail } from "./session.js";

/** What scripts call the owner of a deed that no player holds. No player may have this name. */
export const BANK = "bank";

export const playerName = param.text("playerName", "A player who is still in the game.");
export const placeID = param.integer("placeID", "A place, counted from 1. Go is the last: 40 on the classic board.");
export const deckName = param.oneOf("cardType", DECK_NAMES, "A deck.");
export const dice = [
  param.integer("firstDieResult", "1 to 6."),
  param.optional(param.integer("secondDieResult", "1 to 6. Left out in a game of one die, and only there.")),
] as const;

/** @param command Its name, for the usage line of a second die that is missing. */
export function throwOf({ rules }: Situation, command: string, first: number, second: number | undefined): Throw {
  if (rules.diceCount === 1 && second !== undefined) fail("This game throws one die");
  if (rules.diceCount !== 1 && second === undefined) {
    throw new Error(
      `Missing argument secondDieResult. Usage: ${command} firstDieResult=<integer> secondDieResult=<integer>`,
    );
  }
  const thrown = [first, second ?? 0] as const;
  return second !== 0 && isThrow(thrown) ? thrown : fail("Invalid die result");
}

export function seatNamed(game: Situation, name: string): Seat {
  const seat = game.players.findIndex((player) => player.name === name);
  failOn(checkSeat(game, seat), game, WORDINGS.playerName);
  return seat;
}

/** The engine's index for a place's number. One that is off the board stays so, for the engine to refuse in its turn. */
export function indexOfPlace({ rules: { board } }: Situation, number: number): number {
  return number >= 1 && number <= board.length ? number % board.length : -1;
}

export function placeNumbered(game: Situation, number: number): number {
  const place = indexOfPlace(game, number);
  failOn(checkPlace(game, place), game);
  return place;
}

/** Fails with `otherwise` on a place that has no deed. */
export function deedNumbered(game: Situation, number: number, otherwise: string): number {
  const place = placeNumbered(game, number);
  return isProperty(placeAt(game, place)) ? place : fail(otherwise);
}

/** A place in a list, by its number or its name. */
export function placeListed(game: Situation, item: string): number {
  if (/^\d+$/.test(item)) return placeNumbered(game, Number(item));
  return compile(game.rules).named.get(item) ?? fail(NO_PLACE);
}

/** One side of a trade, from a list such as `{$100,39,chance,loan:100}`. */
export function bundleOf({ engine, state }: ScriptedGame, items: readonly string[]): Bundle {
  const bundle = { cash: 0, deeds: [] as number[], jailCards: [] as DeckName[] };
  const goods: PluginItem[] = [];
  for (const item of items) {
    const deck = DECK_NAMES.find((name) => name === item);
    const good = goodListed(usableHooks(engine, state.rules), state, item);
    if (deck) bundle.jailCards.push(deck);
    else if (good) goods.push(good);
    else if (/^\p{Currency_Symbol}\d+$/u.test(item)) bundle.cash += Number(item.replace(/^\D+/, ""));
    else bundle.deeds.push(placeListed(state, item));
  }
  return goods.length > 0 ? { ...bundle, goods } : bundle;
}

/** A good's name and then its fields in order, as `immunity:37+39:3`. The name may be `plugin.name`. */
function goodListed(hooks: PluginHooks | undefined, game: Situation, item: string): PluginItem | undefined {
  const [word, ...values] = item.split(":");
  for (const { id: plugin, definition } of hooks?.plugins ?? []) {
    for (const [name, good] of Object.entries(definition.goods ?? {})) {
      if (word !== name && word !== `${plugin}.${name}`) continue;
      const fields = Object.entries(good?.fields ?? {});
      const data = values.map((text, index) => {
        const [field, { kind }] = fields[index] ?? fail(`${name} takes only ${fields.map(([each]) => each).join(":")}`);
        if (kind === "deeds")
          return [field, text === "" ? [] : text.split("+").map((place) => placeListed(game, place))];
        return [
          field,
          Number(
            /^\p{Currency_Symbol}?(\d+)$/u.exec(text)?.[1] ?? fail(`The ${field} of ${name} must be a whole number`),
          ),
        ];
      });
      return { plugin, name, data: Object.fromEntries(data) as Json };
    }
  }
  return undefined;
}
