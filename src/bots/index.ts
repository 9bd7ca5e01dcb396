import type { Bot } from "./bot.js";
import { easy } from "./easy.js";
import { oddsBot } from "./odds-bot.js";
import { HARD, NORMAL } from "./style.js";

export type { AsyncBot, Bot, Engine } from "./bot.js";

/** The name of a bot that ships with the library. */
export type BotName = "easy" | "normal" | "hard";

/**
 * The bots that ship, weakest first. They play any rule set or variant, and keep nothing between calls.
 *
 * `easy` values a deed at its printed price, less any mortgage, and bids and accepts trades by that. It buys, builds and
 * lifts mortgages while it can keep $200. It proposes nothing. In jail it plays a card, or throws.
 *
 * `normal` values a deed by the rent to expect from it and its group, and by its worth to a rival. It buys unless the money
 * earns more in houses, and mortgages to buy. It builds where a dollar earns most, and keeps a reserve that grows with rents.
 * It offers cash or deeds for a part of a group, and splits the gain. It stays in jail once rents are high.
 *
 * `hard` is `normal` with weights tuned by play. It declines a deed when no rival could bid the price, and bids no more than
 * it takes to win. It mortgages to build, builds ahead of rivals' tokens, and keeps houses that they need. It makes the best
 * of many offers, at the lowest price that `normal` would take, or now and then just above the printed price.
 *
 * All three:
 *
 * - open an auction at half the printed price and raise by a tenth, so that it is soon over;
 * - pay the lower Income Tax;
 * - meet a debt by mortgaging before selling buildings, and give up at once if nothing would cover it;
 * - ask the richest player for a plug-in's loan, before they touch a full group;
 * - make at most one offer in a turn, and no counter-offer;
 * - take the first legal way forward when a variant forbids what they want, and resign only if there is none.
 */
export const bots: Readonly<Record<BotName, Bot>> = /* @__PURE__ */ Object.freeze({
  easy,
  normal: /* @__PURE__ */ oddsBot(NORMAL),
  hard: /* @__PURE__ */ oddsBot(HARD),
});
