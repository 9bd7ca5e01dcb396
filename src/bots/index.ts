import type { Bot } from "./bot.js";
import { easy } from "./easy.js";
import { oddsBot } from "./odds-bot.js";
import { HARD, NORMAL } from "./style.js";

export type { AsyncBot, Bot, Engine } from "./bot.js";

/** The name of a bot that ships with the library. */
export type BotName = "easy" | "normal" | "hard";

/** The bots that ship, weakest first. They play any rule set or variant, and keep nothing between calls. */
export const bots: Readonly<Record<BotName, Bot>> = /* @__PURE__ */ Object.freeze({
  easy,
  normal: /* @__PURE__ */ oddsBot(NORMAL),
  hard: /* @__PURE__ */ oddsBot(HARD),
});
