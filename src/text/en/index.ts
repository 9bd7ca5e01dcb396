import type { Catalogue } from "../catalogue.js";
import { actions } from "./actions.js";
import { cards } from "./cards.js";
import { events } from "./events.js";
import { refusals } from "./refusals.js";

export const english: Catalogue = {
  locale: "en-GB",
  money: (sign, amount) => `${sign}${amount}`,
  actions,
  events,
  refusals,
  cards,
};
