import * as z from "zod/mini";
import { MOST_CHOICES } from "../engine/plugins/verbs.js";
import { isThrow } from "../engine/referee/chance.js";
import { PLAYER_COUNT } from "../engine/setup.js";
import { PAYMENT_REASONS } from "../engine/state.js";
import { MOST_GOODS } from "../engine/trade/trade.js";
import { DECK_NAMES } from "../rules/cards.js";
import { LIMITS } from "../rules/limits.js";
import { anyWhole, fields, flag, list, text, whole } from "./schema.js";

/** The cash of eight players and the pot can come together and still be exact. */
const LARGEST = 1e15;
const LONGEST_AGENDA = 10_000;

/** The shape of a state with so many seats and places, which bound every seat and place in it. Its rules are apart. */
export function stateSchema(seats: number, places: number, hasPlugins: boolean) {
  const count = whole(0, LARGEST);
  const name = text(LIMITS.name);
  const seat = whole(0, seats - 1);
  const seatList = list(seat, 0, seats);
  const place = whole(0, places - 1);
  const placeList = list(place, 0, places);
  const deck = z.literal(DECK_NAMES);
  const card = whole(1, LIMITS.cards);
  const dice = z.custom(isThrow, "must be two dice, each from 1 to 6");
  const stock = z.nullable(whole(0, LIMITS.stock));
  const party = whole(0, seats - 1, "bank", "pot");
  const reason = z.literal(PAYMENT_REASONS);
  const payment = fields({ from: party, to: party, amount: count, reason, place: z.nullable(place) });
  const json = z.custom((value) => value !== undefined, "must be JSON, or null");
  const item = { plugin: name, name, data: json };
  const goods = z.optional(list(fields(item), 1, MOST_GOODS));
  const bundle = fields({ cash: count, deeds: placeList, jailCards: list(deck, 0, 2 * LIMITS.cards), goods });

  const about = <Shape extends z.core.$ZodLooseShape>(type: string | readonly string[], details: Shape) =>
    fields({ type: z.literal([type].flat()), player: seat, ...details });

  /** The decisions that can wait in the agenda. Any other is settled before anything else goes on. */
  const deferrable = [
    about("purchase", { place, price: z.optional(count) }),
    about("mortgagedDeed", { place }),
    about("tax", { place, flat: count, percent: count, blind: z.optional(z.literal(true)) }),
    about("cardChoice", { deck, card }),
    about("debt", { payment }),
  ] as const;

  const phase = z.discriminatedUnion("type", [
    about(["roll", "endTurn"], {}),
    ...deferrable,
    about("dice", { timesThrow: z.nullable(hasPlugins ? count : whole(1, 100)) }),
    about("card", { deck }),
    fields({
      type: z.literal("auction"),
      lot: whole(0, places - 1, "house", "hotel"),
      bidders: seatList,
      bids: list(fields({ player: seat, amount: count }), 0, seats),
      waiting: seatList,
    }),
    about("placement", { building: z.literal(["house", "hotel"]) }),
    about("trade", { trade: fields({ from: seat, to: seat, give: bundle, take: bundle }) }),
    fields({
      type: z.literal("over"),
      winners: seatList,
      reason: z.literal(["lastPlayer", "bankruptcyLimit", "roundLimit", "plugin"]),
      ending: z.optional(fields(item)),
    }),
    about("plugin", { ...item, data: list(json, 1, MOST_CHOICES), byChance: z.optional(z.literal(true)) }),
  ]);

  // Drawing a card and throwing for rent are done as soon as they are scheduled, unless a plug-in comes between.
  const pluginTasks = [
    about("draw", { deck }),
    about("throwForRent", { timesThrow: count }),
    about("plugin", { ...item, verb: name, name: z.string() }),
  ] as const;
  const task = z.discriminatedUnion("type", [
    fields({ type: z.literal("charge"), payment }),
    about("leaveJail", {}),
    fields({ type: z.literal("auction"), place, seller: z.optional(seat) }),
    fields({ type: z.literal("open"), phase: z.discriminatedUnion("type", deferrable) }),
    ...(hasPlugins ? pluginTasks : []),
  ]);

  const extra = z.optional(fields({ plugin: name, name, cost: count }));
  const player = fields({
    name,
    token: name,
    cash: count,
    position: place,
    inJail: flag,
    jailTurns: count,
    deeds: placeList,
    jailCards: list(fields({ deck, card }), 0, 2 * LIMITS.cards),
    out: flag,
  });

  return fields({
    rules: z.unknown(),
    players: list(player, PLAYER_COUNT.least, PLAYER_COUNT.most),
    deeds: list(
      fields({ owner: z.nullable(seat), houses: count, hotel: flag, mortgaged: flag, ...(hasPlugins && { extra }) }),
      places,
      places,
    ),
    bank: fields({ houses: stock, hotels: stock, pot: count }),
    turn: fields({
      player: seat,
      round: whole(1, LARGEST),
      dice: z.nullable(dice),
      hasThrown: flag,
      throwDue: flag,
      doubles: count,
      beganInJail: flag,
      offers: z.array(seat),
      start: z.optional(fields({ player: seat, throws: z.array(fields({ player: seat, dice })) })),
    }),
    phase,
    agenda: list(task, 0, LONGEST_AGENDA),
    memo: json,
    ...(hasPlugins && { plugins: z.optional(z.record(name, json)) }),
    secrets: fields({
      generator: fields({ seed: anyWhole, drawn: count }),
      dice: z.array(dice),
      chance: list(card, 0, LIMITS.cards),
      chest: list(card, 0, LIMITS.cards),
      manualDice: flag,
      manualCards: flag,
      ...(hasPlugins && { outcomes: z.optional(z.array(name)) }),
    }),
  });
}
