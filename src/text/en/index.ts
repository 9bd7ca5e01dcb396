import type { Catalogue } from "../catalogue.js";
import { cards } from "./cards.js";
import { events } from "./events.js";
import { refusals } from "./refusals.js";

export const english: Catalogue = {
  locale: "en-GB",
  money: (sign, amount) => `${sign}${amount}`,
  events,
  refusals,
  cards,
};
