import type { Catalogue } from "../catalogue.js";
import { actions } from "./actions.js";
import { cards } from "./cards.js";
import { events } from "./events.js";
import { refusals } from "./refusals.js";

export const portuguese: Catalogue = {
  locale: "pt-BR",
  money: (sign, amount) => (sign === "$" ? `$${amount}` : `${sign}\u00a0${amount}`),
  actions,
  events,
  refusals,
  cards,
};
